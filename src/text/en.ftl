## Names

title = Flying Chess
title-with-game = Flying Chess · { $game }
colour-red = Red
colour-yellow = Yellow
colour-blue = Blue
colour-green = Green
player-human = Person
player-random = Random computer
player-gentle = Gentle computer
player-easy = Easy computer
player-normal = Normal computer
player-expert = Expert computer
item-remote = remote-control die
item-shield = shield
plane = { $who } #{ $number }
unnamed-plane = #{ $number }
unnamed-lone-plane = The plane
place-home = home
place-start = start
place-goal = finish
place-cell = cell { $cell }
place-short =
    { $cells } { $cells ->
        [1] cell
       *[other] cells
    } from the finish
towards = to { $place }
towards-start = to the start
towards-goal = to the finish
towards-home = home
way-to = { $to }
way-on =
    { $cells } { $cells ->
        [1] cell
       *[other] cells
    } on
way-back =
    { $cells } { $cells ->
        [1] cell
       *[other] cells
    } back
way-into-column =
    { $cells } { $cells ->
        [1] cell
       *[other] cells
    } on, into the home column
arrival-at = , { $to }
arrival-in-column = , into the home column
setback-home = back home
setback-start = back to the start
setback-to = back to { $place }
setback-by =
    back { $cells } { $cells ->
        [1] cell
       *[other] cells
    }
gain-none = no further
gain-launch = take off
piece-at = { $plane } at { $place }
piece-short = { $plane } is { $place }
list-comma = {", "}
list-or = { $rest } or { $last }
list-and = { $rest } and { $last }
standing =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] 4th
    }: { $who }
meets-banana = slips on the { $tile }
meets-warp = dives into the { $tile }
meets-trap = falls into the { $tile }
meets-star = catches the { $tile }
meets-swap = lands on the { $tile }
meets-pistol = picks up the { $tile }
meets-cannon = loads the { $tile }
meets-cannon-in-peace = sets off fireworks with the { $tile }
meets-pistol-in-peace = waters a flower with the { $tile }
meets-wheel = spins the { $tile }
meets-mine = sets off the { $tile }
meets-pause = runs into the { $tile }
meets-tunnel = zooms into the { $tile }
meets-tailwind = catches the { $tile }
meets-headwind = meets the { $tile }
meets-portal = flies into the { $tile }
meets-jump = springs off the { $tile }
meets-flight = takes the { $tile }
meets-remote-gift = finds the { $tile }
meets-shield-gift = finds the { $tile }
meets-umbrella = shelters under the { $tile }
meets-task = turns over the { $tile }
meets-cake = comes to the { $tile }
meets-music = steps onto the { $tile }
meets-sums = comes to the { $tile }
meets-ladder = climbs the { $tile }
meets-slide = whizzes down the { $tile }
meets-own-colour = lands on its own colour

## The log

log-rolled = { $who } rolls a { $face }
log-chose = { $who } picks a { $face } by remote control
log-roll = { $roll }.
log-roll-for-partner = { $roll }, flying for a partner.
log-roll-towing = { $roll }, towing the last plane.
log-roll-launch = { $roll } and takes off!
log-roll-move = { $roll } and flies { $way }.
log-roll-launch-plane = { $roll }: #{ $number } takes off!
log-roll-move-plane = { $roll }: #{ $number } flies { $way }.
log-roll-grounded = { $roll }, but needs { $faces } to take off.
log-roll-inexact = { $roll }, but needs an exact roll to finish.
log-roll-third-six = { $roll }. A third 6 in a row: no move!
log-again = Roll again.
log-again-named = { $who } rolls again.
log-launch = { $plane } takes off!
log-mercy = Mercy: any roll will do!
log-mercy-to-come =
    { $rolls ->
        [1] Next time, any roll will do.
       *[other] { $rolls } more rolls at most.
    }
log-move = { $plane } flies { $way }.
log-bounce = { $plane } overshoots and bounces back { $back }{ $rebound }.
log-blocked = { $plane } meets a stack and bounces back { $back }.
log-tile = { $plane } { $meets }!
log-tile-forward = { $plane } { $meets }: forward { $cells }{ $arrival }.
log-tile-back = { $plane } { $meets }: back { $cells }{ $arrival }.
log-tile-go = { $plane } { $meets } and goes { $way }.
log-tile-bounce = { $plane } { $meets }, overshoots and bounces back { $back }{ $rebound }.
log-tile-miss = { $plane } { $meets } and will miss a turn.
log-tile-miss-partner = { $plane } { $meets }, so { $who }, who flew it, will miss a turn.
log-tile-task = { $plane } draws a task:
log-tile-may-swap = { $plane } { $meets } and may trade places.
log-tile-gift = { $plane } opens a gift: a { $item }!
log-tile-no-gift = { $plane } came by remote control, so the { $tile } stays shut.
log-tile-safe = { $plane } { $meets } and is safe.
log-task = "{ $task }"
log-tile-no-target = { $plane } { $meets }, but has nobody to aim at.
log-tile-overshoot = { $plane } { $meets }, but would overshoot, and stays put.
log-tile-barred = { $tile } is barred by a stack, so { $plane } stays put.
log-captured = { $by } bumps { $plane } { $setback }!
log-cannon = { $by } blasts { $plane } { $setback }!
log-pushed = { $by } knocks { $plane } back { $cells }{ $arrival }.
log-pushed-nowhere = { $by } hits { $plane }, who is at the start and can go no further back.
log-overflown = { $by } flies over { $plane } and sends it { $setback }!
log-crashed = { $plane } has hit a stack and goes { $setback } too.
log-recalled = { $plane } is sent { $setback }.
log-swapped = They swap: { $plane } goes { $to }, { $other } { $back }.
log-stayed = { $who } stays put.
log-shielded = { $who }'s shield takes the hit!
log-finished = { $plane } has finished!
log-placed =
    { $who } comes { $place ->
        [1] first
        [2] second
       *[other] third
    }!
log-skipped = { $who } misses this turn.
log-round =
    { $rounds ->
        [1] The sun is setting: this is the last round!
       *[other] The sun moves on: { $rounds } rounds to go.
    }
log-home = Home before dark!
log-night = The stars are out. Let's try again!
rounds-left =
    { $rounds ->
        [1] Last round before dark
       *[other] { $rounds } rounds before dark
    }
log-won =
    { $who } { $count ->
        [1] wins
       *[other] win
    }!
log-undo = Undo: back to { $who }'s move.
log-redo = Redo: the same moves again.
log-undone = (undone) { $row }
log-seat = { $who } is now played by: { $player }.
log-shared = Network game: all the computers make each roll together.
log-left = { $who } has left, and the seat is handed over.
log-void = The unfinished roll is void: it may have been seen.
log-alone = The game has left the network and goes on at this computer.
log-title = Game log
log-copy = Copy all
log-empty = Click the die to begin. Everything that happens is written here.
log-show-moment = Show move { $moment }

## Choices

ask-piece = { $who } rolled a { $face }. Which plane?
ask-piece-partner = { $who } rolled a { $face }. Which of { $partner }'s planes?
ask-swap = { $who }, trade places?
ask-wheel = { $who }, swap or bomb?
ask-target = { $who }, pick a target.
ask-remote = { $who }, which number?
offer-stay = Stay here
offer-swap = Swap with { $other }
offer-swap-someone = Swap
offer-bomb = Bomb { $other }
offer-bomb-someone = Bomb
offer-piece = Plane { $number }
offer-face = A { $face }
offer-result = { $deed }: { $result }
offer-then-pick = pick a plane
offer-bounces = bounces back
offer-roll = Just roll
offer-with = { $offer } ({ $notes })
offer-hits = hits { $plane }
offer-no-further = already at the start
offer-shielded = a shield stops it
why-wins = This one takes you all the way!
why-hits =
    You can send { $who } back { $cells } { $cells ->
        [1] cell
       *[other] cells
    }.
why-swaps =
    The swap can take you { $cells } { $cells ->
        [1] cell
       *[other] cells
    } on.
why-escapes = It gets out of { $who }'s reach.
why-finishes = This plane can finish.
why-launches = It gets a plane into the air.
why-boosted =
    It { $meets }: { $cells } { $cells ->
        [1] cell
       *[other] cells
    } in all.
why-shelters = It turns into the home column, where nobody can follow.
why-gift = It wins you a { $item }.
why-uses-tile = It { $meets }.
why-keeps-place =
    A swap would set you back { $cells } { $cells ->
        [1] cell
       *[other] cells
    }.
why-stays-clear = It stays out of { $who }'s reach.
why-dodges = It keeps clear of the { $tile }.
why-avoids-bounce = This way nothing bounces back.
why-breaks-shield = It uses up { $who }'s shield.
why-keeps-remote = The remote-control die is worth more later.
why-close = There is very little in it, so pick freely.
why-finish-can-wait = The plane that could finish is safe where it is. This one needs the roll more.
why-goes-further = It gets you further: { $cells } cells in all.
why-chases = It brings { $who } within your reach.
why-moves-leader = It takes your leading plane nearer the finish.
why-moves-last = It lets your last plane catch up.
why-best-chance = There is no plain reason: it only wins more often, when all is worked out.

## Rules

rule-goal =
    { $pieces ->
        [1] First to finish wins.
        [2] Finish both planes to win.
       *[other] Finish all { $pieces } planes to win.
    }
rule-goal-teams = The first team to finish all its planes wins.
rule-goal-together = Everyone is on one side: bring every plane home within { $rounds } rounds.
rule-tow = Whoever has finished rolls on, and moves the planes that are furthest behind.
rule-places = Play goes on for the other places.
rule-launch = Take off on { $faces }.
rule-launch-any = Take off on any roll.
rule-mercy =
    After { $count ->
        [1] one failed take-off
       *[other] { $count } failed take-offs
    }, any roll will do.
rule-six-on-launch = Take off on a 6 to go again.
rule-six-always = Roll a 6 to go again.
rule-third-six-ends-turn = A third 6 in a row ends the turn.
rule-third-six-sends-home = Roll three 6s in a row, and the planes you moved go back.
rule-third-six-all-home = Roll three 6s in a row, and all your unfinished planes go back.
rule-capture-start = Land on a rival and it starts over.
rule-capture-home = Land on a rival to send it home.
rule-capture-back = Land on a rival to send it back 6.
rule-capture-none = No bumping: planes share a cell.
rule-bonus-capture = Bump a rival to go again.
rule-bonus-finish = Finish a plane to go again.
rule-bonus-both = Bump a rival or finish a plane to go again.
rule-finish-pass = Overshooting counts.
rule-finish-bounce = Overshoot and you bounce back.
rule-finish-exact = Finishing needs an exact roll.
rule-stacks = A stack of one colour blocks the way; landing on it sends you home too.
rule-teams = Partners never bump each other. Once you have finished, you move your partner's planes, and you win together.
rule-first = { $who } starts.
rule-everyone = Everyone
rule-head-start =
    { $who } begins { $pieces ->
        [1] {""}
       *[other] with one plane{" "}
    }{ $cells } { $cells ->
        [1] cell
       *[other] cells
    } on.
rule-head-start-launched =
    { $pieces ->
        [1] { $who } has taken off already.
       *[other] { $who } has one plane out already.
    }
rule-no-tile-after-capture = After a bump, the tile does nothing.
rule-no-chains = One tile never sets off another.
legend = { $name }: { $effect }
effect-forward = forward { $cells }
effect-back = back { $cells }
effect-go-to = go to cell { $cell }
effect-flight = fly the dashed line
effect-miss-turn = miss a turn
effect-roll-again = roll again
effect-swap = trade places
effect-wheel = swap, or send a rival back { $cells }
effect-push = rival goes back { $cells }
effect-cannon = rival starts over
effect-gift-remote = choose a roll
effect-gift-shield = stops a hit
effect-safe = no hits here
effect-task = do a task
effect-ladder = climb to the top
effect-slide = slide to the bottom

## News and honours

news-tile = { $tile }!
news-rolling = Rolling...
news-flying = Flying...
news-ready = Ready when you are
news-own-colour = Jump!
news-launch = Take-off!
news-flies = Forward { $cells }
news-bounced = Bounce!
news-hit = A hit!
news-bumped = Bump!
news-swapped = Swap!
news-grounded = Not yet!
news-mercy = Your turn to fly!
news-too-far = Too far!
news-third-six = A third 6!
news-stayed = No swap
news-shielded = Blocked!
news-finished = Finished!
news-placed =
    { $place ->
        [1] First
        [2] Second
       *[other] Third
    } place!
news-won = Hooray!
news-night = Good night!
news-try-again = Nobody has lost
news-skipped = Time out
news-gain = { $who }: { $gain }
news-needs = It takes { $faces }
news-any-roll = Any roll will do
news-exact = It takes an exact roll
news-no-move = no move
news-stays = { $who } stays put
news-safe = { $who } is safe
news-task = A task for { $who }
task-for-computer = Who will do it for { $who }?
task-done = Done
news-rests = { $who } sits this one out
news-misses = { $who } misses a turn
news-again = { $who } rolls again
news-gift = { $who } gets a { $item }
news-aims = It's up to { $who }
news-no-target = Nobody to aim at
news-shut = It stays shut
spoken-face = { $face }!
spoken-turn = { $who }!
spoken-again = Again!
spoken-third-six = A third 6 in a row: no move!
spoken-plane = { $who }'s plane
spoken-honour = { $who }. { $honour }.
honour-never-gave-up = Never gave up: started over { $count } times
honour-longest-flight = Longest flight: { $count } cells
honour-most-sixes = Most sixes: { $count }
honour-most-hits = Best aim: { $count } hits
honour-most-gifts = Most gifts: { $count } opened
honour-most-patient = Most patient: waited { $count } turns
honour-most-tiles = Great explorer: { $count } tiles met
honour-flew =
    Kept going: flew { $count } { $count ->
        [1] cell
       *[other] cells
    }
honour-rolled =
    { $count ->
        [0] Was ready for take-off
        [1] Gave it a go
       *[other] Kept trying: { $count } rolls
    }

## The table

turn-of = { $who }'s turn
turn-for-partner = { $who } flies for { $partner }
turn-towing = { $who } tows { $partner }
count-title = Count it out!
count-how = Tap each cell in turn
count-next = Count { $number }
count-finish = Finish the count
roll-die = Roll the die
die-click = Click to roll
die-enter = What came up?
die-wait = One moment...
die-hurry = Click to hurry
die-face = Rolled a { $face }
owes-turn = misses a turn
home-finished = { $done }/{ $all } done
home-missing = offline
home-partner = partner: { $who }
home-last-roll = last rolled a { $face }
prompt-roll = Click the die, or press Space
prompt-enter = Roll, then click what came up
prompt-choose = Click a card
prompt-choose-plane = Click a plane
prompt-tap-again = Tap it again to choose
prompt-watch = Here we go...
prompt-task = Then click Done, or press Enter
prompt-computer = The computer is playing...
prompt-hint = Try number { $number }
prompt-hint-roll = Best is to keep it, and just roll
prompt-hint-rough = Probably { $number }; still working it out
prompt-hint-roll-rough = Probably just roll; still working
prompt-peer = Waiting for another computer...
prompt-paused = Paused, and saved
prompt-over = Another go?
remote-use = Remote die
play-again = Play again
another-game = Another game
evening-score = Score: { $scores }
bar-sound = Sound
not-saved = Not saved! { $cause }
not-counted = The records are in trouble. { $cause }
not-saved-board = The workshop's board is not saved! { $cause }
not-saved-seats = The seats are not saved! { $cause }
not-saved-settings = The settings are not saved! { $cause }
not-read-people = People and records cannot be read. { $cause }
saved-after-all = Everything is saved now.
kept-as = What was in { $from } is kept as { $to }
kept-title = Nothing is lost
save-again = Click to try again
saved-to = Saved to { $path }
sound-on = Sound is on
sound-off = Sound is off
working = Working...
close = Close
cancel = Cancel

## Odds, reviews and dice

odds-title = Chances
odds-title-estimated = Est. odds
odds-title-rough = Rough odds
odds-working = Working it out...
odds-exact = These chances are exact, with best play on both sides.
odds-estimated = These chances are estimates, with good play all round.
odds-rough = These chances are rough, and will be better in a few seconds.
odds-together = Everyone is on one side in this game, so it has no odds and no review.
odds-all = { $chances }. { $kind }
review-chart = Chart of the chances
review-figures = Show the numbers
review-story = Back to the story
review-story-note = Click a picture to see that moment again.
story-run = Over { $rolls } rolls, { $gainer } gained { $cells } cells and { $loser } gained { $fewer }.
story-run-alone = Over { $rolls } rolls, { $gainer } gained { $cells } cells while { $loser } got held up.
story-decided = And so { $gainer } flew on to win!
story-overtook = { $gainer } overtook { $loser }!
story-became-favourite = That made { $gainer } the favourite.
story-pulled-away = { $gainer } pulled further away.
story-opened = { $loser } had been the favourite. Now it was anybody's race.
story-caught-up = That brought { $gainer } closer.
story-figures = { $who }: { $before } → { $after }
story-none = The story has hardly begun. Come back after a few more moves.
story-title = The story of the game
review-note = Click the chart to see that move again.
review-lucky = { $who } had better rolls than the others.
review-unlucky = { $who } had worse rolls than the others.
review-even = { $who } had rolls about as good as the others.
review-bounced =
    { $count ->
        [1] Bounced off the finish once.
       *[other] Bounced off the finish { $count } times.
    }
review-inexact =
    { $count ->
        [1] Once lacked the exact roll to finish.
       *[other] Lacked the exact roll to finish { $count } times.
    }
story-bounced = { $loser } bounced off the finish { $count } times.
story-inexact = { $loser } lacked the exact roll to finish { $count } times.
review-turning-points = The moves that counted most
review-worst-mistakes = To try next time
review-good-roll = Move { $moment }: { $who } rolls a lucky { $face }, { $swing }
review-bad-roll = Move { $moment }: { $who } rolls an unlucky { $face }, { $swing }
review-choice = Move { $moment }: { $who } chose "{ $chosen }"; "{ $best }" was better
dice-seeded = Every roll was drawn at random when the game began. Neither who is ahead, nor undoing, nor reloading can change one.
dice-entered = This game is played with a real die.
dice-shared = All the computers make each roll together, so none can choose or foresee it.
dice-rolls =
    { $who } has rolled { $rolls ->
        [1] once
       *[other] { $rolls } times
    }
dice-count = Face { $face }: { $count }
dice-too-few = Too few rolls to say anything yet.
dice-ordinary = Ordinary. A fair die is at least this uneven in about { $games } games out of 100.
dice-uneven = A little uneven, but no surprise. A fair die does this about once in { $games } games.
dice-rare = Unusual. A fair die does this about once in { $games } games.
dice-very-rare = Very unusual. A fair die does this less than once in 1,000 games.
proof-all =
    { $rolls ->
        [1] Dice verified: the roll matches its proof.
       *[other] Dice verified: all { $rolls } rolls match their proofs.
    }
proof-some =
    Dice verified: { $proven } of the { $rolls } rolls { $proven ->
        [1] was made on the network, and matches its proof.
       *[other] were made on the network, and match their proofs.
    }
records-none = No game has been finished yet.
records-brief =
    { $games } { $games ->
        [1] game
       *[other] games
    } played{ $wins ->
        [0] {""}
       *[other] , { $wins } won
    }
records-badges = Badges: { $earned } of { $all }
records-earned = Earned: { $badge }. { $how }
records-unearned = Not yet: { $badge }. { $how }
records-firsts = Firsts
records-everyone = Everyone
records-guest = { $colour }, with no name given: { $score }
records-rename = Change the name
records-new-name = New name
records-rename-done = Rename
records-join = Same person
records-join-note = { $name } is here already (games played: { $games }). If { $old } is the same person, their wins and badges are put together. That cannot be undone.
records-first-played = First game of { $game }: { $when }
records-first-won = First win at { $game }: { $when }
badges-new = New for { $who }: { $badges }
badge-first-flight = First flight
badge-first-flight-how = Finish a game
badge-first-win = First win
badge-first-win-how = Win a game
badge-five-wins = Captain
badge-five-wins-how = Win five games
badge-twenty-wins = Ace
badge-twenty-wins-how = Win twenty games
badge-ten-games = Frequent flyer
badge-ten-games-how = Finish ten games
badge-fifty-games = Old hand
badge-fifty-games-how = Finish fifty games
badge-explorer = Explorer
badge-explorer-how = Play four different boards
badge-sixes = Double six
badge-sixes-how = Roll two 6s in a row
badge-long-flight = Long flight
badge-long-flight-how = Fly 15 cells on one roll
badge-patient = Patience
badge-patient-how = Wait ten turns in one game
badge-comeback = Comeback
badge-comeback-how = Start over three times, and still win
badge-peacemaker = Peacemaker
badge-peacemaker-how = Win without hitting anyone
badge-team = Good partner
badge-team-how = Win as a team

## Menus and pages

menu-game = Game
menu-view = View
menu-help = Help
menu-new = New game...
menu-open = Open...
menu-save = Save...
menu-export = Export the log...
menu-guide = Player's guide
menu-print = Print the board...
guide-opening = The guide is opening in your browser: { $path }
guide-saved-only = No browser was found. The guide is at { $path }
menu-undo = Undo
menu-redo = Redo
menu-hint = Hint
hint-figures = Odds
finish-at-once = Finish now
menu-replay = Replay this game
menu-join = Join a network game...
menu-workshop = Board workshop
menu-mute = Mute
menu-large-print = Large print
menu-board-only = Board only
menu-full-screen = Full screen
menu-quit = Quit
page-players = Players and computers
page-settings = Settings
page-recent = Recent games
page-review = Review
page-dice = Are the dice fair?
page-records = Records and badges
page-how-to-play = How to play
page-shortcuts = Keyboard shortcuts
page-about = About
players-note = A computer can take over any seat at any time, and give it back.
players-hand-over = Hand over
setting-speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
setting-reduced-motion = Reduce motion
setting-auto-roll = Roll automatically
setting-odds = Show winning chances
setting-rules = Rules
setting-music = Music
setting-voice = Voice
setting-voice-note = Says whose turn it is, the roll, what happened and each choice that you point at.
voice-screen-reader = A screen reader is running, so the game keeps quiet rather than talk over it.
voice-failing = This computer's speech is not working just now. Check that speakers or headphones are connected. The game tries again by itself.
voice-missing-windows = This computer has no English voice. In Windows, open Settings → Time & language → Speech → Add voices, and add English.
voice-missing-mac = This computer has no English voice. Open System Settings → Accessibility → Spoken Content → System voice → Manage Voices, and download one.
voice-missing-linux = This computer has no English voice. Install the package espeak-ng, as with sudo apt install espeak-ng.
setting-volume = Volume
lock-title = Child lock
lock-note = The menus and For grown-ups then need a press of two seconds, and phones cannot rename anyone.
lock-menus = Menus
lock-hold = Grown-ups: hold the padlock down for two seconds.
lock-first = The child lock is on. Hold the padlock down for two seconds first.
how-roll = On your turn, click the die or press Space. Your plane flies that many cells.
how-choose = When several planes can move, each has an arrow to where it would end. Click the plane, or the card with the same mark.
how-capture = Land exactly on a rival to bump it back.
how-tiles = Some cells do something when a plane stops on them. They are listed below.
how-save = Every move is saved, so close the window whenever you like and carry on next time.
key-space = Space
keys-roll = Roll the die; hurry the computers
keys-choose = Pick a plane or option; enter a real roll
keys-focus = Go to the next or previous control
keys-menu = Go to the menus
keys-back = Close, or go back
keys-log = Scroll the log
keys-replay = Step through a replay
keys-larger = Large print
keys-smaller = Usual print
about = Flying Chess { $version }. Free software under the MIT licence, with its own art and sounds.
about-font = The font's licence (Noto Sans CJK)
confirm-yes = Yes
confirm-end-game-title = Leave this game?
confirm-replace-title = Replace the file?
confirm-hand-over-title = Hand the seat over?
confirm-alone-title = Leave the network?
confirm-delete-title = Delete the board?
confirm-delete = The board's file will be deleted. Games played on it are kept.
confirm-end-game = The game in progress isn't finished. It will wait for you under Recent games.
confirm-cut-off-title = Leave the others waiting?
confirm-cut-off = Others are playing this game from their own computers. They cannot go on until you open it again.
confirm-close-lobby-title = Send the guests away?
confirm-close-lobby = Guests are waiting for this game to start. They would have to join again.
confirm-lose-moves-title = Quit without saving?
confirm-lose-moves = The latest moves could not be saved, and would be lost. Game → Save can put them somewhere else.
confirm-lose-earlier = The game before this one is not saved either, and would be lost. Stay, and it joins Recent games as soon as the disk takes it.
confirm-listed-later = Nothing can be saved just now, so it will be listed there only once that is mended.
confirm-lose-records-title = Quit without recording?
confirm-lose-records = The latest results or players could not be recorded, and would be lost. Stay, and they are recorded as soon as the disk takes them.
confirm-lose-board-title = Quit without the board?
confirm-lose-board = The latest work in the board workshop could not be kept, and would be lost. Stay, and the workshop keeps it as soon as the disk takes it. Share can put it somewhere else.
confirm-lose-seats-title = Quit without the seats?
confirm-lose-seats = Who has which seat could not be saved. After a restart, phones would have to scan again, and a network game could not be rejoined.
confirm-lose-settings-title = Quit without the settings?
confirm-lose-settings = The latest settings could not be saved, and would be lost. Stay, and they are saved as soon as the disk takes them.
confirm-lose-typing-title = Quit without what you typed?
confirm-lose-typing = Some text in the board workshop does not fit on the board yet, and would be lost.
confirm-hand-over = This guest will have to leave the game.
confirm-alone = This game will leave the network for good, and go on at this computer. The others cannot come back to it.
confirm-replace = There is a file of that name already. Replace it?
error-title = That didn't work
field-cut = Cut
field-copy = Copy
field-paste = Paste
doubts-title = Is this what was meant?
file-open = Open a saved game or a board
file-save = Save the game
file-export = Export the log
file-share = Save the board as a file
file-print = Save the page to print
file-waiting = Choose the file in the window that has opened.
file-type-path = The file's path can be typed here.
file-path = File path
file-go = OK
recent-none = Games that are finished or replaced will appear here.
recent-unfinished =
    unfinished after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
recent-resume = Resume
recent-replay = Replay
ago-now = just now
ago-minutes = { $count } min ago
ago-hours =
    { $count } { $count ->
        [1] hour
       *[other] hours
    } ago
ago-days =
    { $count } { $count ->
        [1] day
       *[other] days
    } ago
replay-at = Replay: move { $moment } of { $last }
replay-slider = Place in the replay
replay-first = First
replay-back = Back
replay-play = Play
replay-pause = Pause
replay-forward = Next
replay-last = Last
replay-leave = Back to the game

## New game

setup-title = New game
setup-title-hosting = Host a network game
setup-grown-ups = For grown-ups
setup-tab-players = Names
setup-tab-rules = House rules
setup-tab-even = Even it up
setup-tab-more = Lock and more
setup-robot = Robot
setup-one-more = A guest
setup-resume = Carry on: { $game }, { $who }
setup-little = Little one
setup-little-of = { $who } is a little one
setup-counts = Counts
setup-counts-of = { $who } counts it out
setup-needs-note = While a little one plays, every board starts from the little rules, and computers are gentle. Someone who counts taps each cell after the roll. Both are remembered with the name. Another name makes another person: to correct one, use View → Records and badges.
setup-board-tools = Boards. The one that is picked is { $game }.
setup-other-ways = Other ways to play
setup-together-picked = "{ $mode }" is picked among the pictures, so this game is played together, and its rounds are worked out when it starts.
setup-one-moment = One moment...
together-title = Home before dark
mode-race = Race
mode-easy = Home before dark: easy
mode-fair = Home before dark: fair
mode-hard = Home before dark: hard
difficulty-easy = Easy
difficulty-fair = Fair
difficulty-hard = Hard
setup-players = Players
setup-who = Who is playing?
setup-seat-title = Who takes this seat?
setup-which = Which game?
setup-add-person = Add a person
setup-add-computer = Add a computer
setup-on-phone = { $colour } is on a phone
setup-remove = Take { $colour } away
setup-pilot = { $colour }'s picture
setup-name-hint = Name
setup-colour = Seat { $seat } plays { $colour }
setup-known = People who have played before
setup-pilots = Pick a pilot
setup-computers = Or let a computer play
setup-forget = Forget "{ $who }" (the records stay)
setup-done = Done
setup-rules-of = House rules for { $game }
setup-first = Who starts
setup-head-starts = Head starts
setup-head-start-none = { $who } begins as usual.
setup-head-start-of = { $who }'s head start
length-minutes = about { $count } min
length-hours = over two hours
preset-printed = As printed
preset-quick = Quick
preset-little = For little ones
preset-quick-note = One plane fewer, easier take-offs, a bump costs only 6 cells, and overshooting counts.
preset-quick-lone-note = Everyone starts halfway along, so it takes half as long.
preset-little-note = Nobody is bumped or shot at, any roll takes off, overshooting counts, and there are at most two planes each.
preset-little-voice = The game speaks.
preset-little-voice-off = Turn Voice on, and the game speaks.
preset-little-silent = The game cannot speak just now; Settings says why.
preset-little-muted = Sound is off; turn it on, and the game speaks.
preset-little-one-off = What you change here is for this game only, and the family's rules stay as they are.
preset-own-note = Played by the rules below.
even-who = Who needs a hand?
even-intro = Pick someone, and a head start is worked out for them. The dice are never touched.
even-share = How often should { $who } win?
even-result = { $who } wins about { $wins } in 10 games.
even-together = Everyone is on one side in this game, so there are no wins to share out. A head start still helps someone home.
even-working = Trying out thousands of games, which can take ten seconds...
even-none = No help ({ $share })
even-out-of-reach = Under these rules, no head start makes much difference.
even-note = From trial games with these rules and these computers. A little one picks planes at random there, and other people sensibly. The head start is written in the rules for all to see.
manner-gentle = Avoids bumping anyone
manner-easy = Bumps without thinking
manner-normal = Plays sensibly
manner-expert = Thinks everything through
pilot-fox = Fox
pilot-chick = Chick
pilot-penguin = Penguin
pilot-frog = Frog
pilot-panda = Panda
pilot-tiger = Tiger
pilot-cat = Cat
pilot-dog = Dog
pilot-rabbit = Rabbit
pilot-pig = Pig
pilot-monkey = Monkey
pilot-dragon = Dragon
setup-name = { $colour }'s name
setup-no-font = No font on this computer has some of these characters, so they will show as boxes.
setup-half-typed = A word is half typed. Finish it first, or press Esc.
setup-played-by = Who plays { $colour }
setup-real-die = Use a real die and enter its rolls
setup-own-board = A board of your own, { $cells } cells long.
setup-start = Start
setup-delete = Delete this board
setup-teams = { $one } against { $other }
setup-host = Host
shuffle = Shuffle
shuffle-note = Deals the tiles onto random cells, and checks that the board is fair and no drag.
shuffled-name = Shuffled
shuffled-about = Dealt at random, and checked for fairness and length.
print-how = Press Ctrl+P to print. Choose A4 or A3, landscape, on one side of the paper.
print-rules = How to play
print-players = Two to four can play.
print-teams = Four play: { $one } against { $other }.
print-start-on-board = Each takes a colour and puts its planes on the start.
print-start-at-home = Each takes a colour. Its planes wait in front of you, and take off onto the start.
print-start-in-hangar = Each takes a colour. Its planes wait at home in their corner, and take off onto their own start.
print-start = Start
print-turns = Roll the die in turn: { $order }. Fly one of your planes that many cells.
print-route-road = Follow the numbers to the chequered flag.
print-route-loop = From your own start, fly once round clockwise to your own flag.
print-route-cross = From your own start, fly round clockwise, and then up the lane of your colour to the middle.
print-tiles = A tile acts when a plane stops on it, not when it passes. Each kind acts only once in a move.
print-tiles-and-links = A tile acts when a plane stops on it, not when it passes. Each kind acts only once in a move, but one ladder or slide may lead onto another.
print-own-tiles = A tile acts only for the colour of its cell.
print-ringed-tiles = A tile acts for one colour alone: that of its ring, or of its cell if it has no ring.
print-items = You can hold one item. A new one replaces it.
print-sun = Put a counter on the first circle below. Move it on one each time the turn comes back to whoever started. When it reaches the moon, night has fallen.
print-ladder = Stop at its foot, and climb to the top: { $links }
print-slide = Stop at its top, and slide to the bottom: { $links }
print-own-colour = On a cell of your own colour, jump { $cells } on. Not in your lane, at its entrance, or where you have another tile.
print-own-colour-anywhere = On a jump of your own colour, jump { $cells } on.
print-forward = Go { $cells } on.
print-back = Go { $cells } back.
print-go-to = Go straight to cell { $cell }.
print-go-along = Follow the trail to its other end.
print-flight = Fly along the dashed line.
print-flight-bumps = Fly along the dashed line. A rival right under it is bumped.
print-miss-turn = Miss your next turn.
print-roll-again = Roll again.
print-swap = You may change places with any rival plane on the road.
print-wheel = Pick a rival plane on the road. Change places with it, or send it { $cells } back.
print-push = Send a rival plane on the road { $cells } back.
print-cannon = Send a rival plane on the road back to begin again.
print-gift-remote = Take a remote-control die. On a later turn, give it back and choose your roll. It cannot win you another.
print-gift-shield = Take a shield. The next time you would be bumped, hit or swapped, give it back and stay put.
print-safe = A plane here cannot be bumped or hit.
print-task = Do the top card of this pile, and put it at the bottom.
print-cut = Planes and a die
print-cut-how = Cut along the solid lines, fold the dashed ones, and glue the die. Use the strips, which stand up, or stick the discs on bottle tops.
print-cards = Task cards
print-cards-how = Cut them apart. Stack each kind face down.
print-saved = Saved as { $path }, and opening in your browser. Press Ctrl+P there to print.
print-saved-only = Saved as { $path }. Open it in a browser, and press Ctrl+P to print.
house-pieces = Planes each
house-launch = Take off on
house-launch-on = Take off on a { $face }
house-launch-note = With none chosen, planes begin at the start.
house-launch-none = Planes begin at the start
house-six = A 6
house-six-never = gives no extra roll
house-six-on-launch = rolls again on take-off
house-six-always = always rolls again
house-third-six = A third 6
house-third-six-plays = plays as usual
house-third-six-ends-turn = ends the turn
house-third-six-sends-home = sends the planes back
house-third-six-all-home = sends all planes back
house-finish = Overshooting
house-finish-pass = still finishes
house-finish-bounce = bounces back
house-finish-exact = is not allowed
house-capture = If bumped
house-capture-start = go to the start
house-capture-home = go home
house-capture-back = go back 6
house-capture-none = stay (no bumping)
house-stacks = Stacks
house-stacks-open = can be passed
house-stacks-block = block the way
house-teams = Teams
house-teams-off = everyone alone
house-teams-on = two against two
house-attacks = Weapons
house-attacks-off = give another roll
house-attacks-on = hit and swap
house-together = Home before dark
house-together-off = no, a race
house-together-rounds = together, in { $rounds } rounds
house-together-slider = Rounds before dark
house-mercy = Mercy
house-mercy-count =
    { $count ->
        [0] none
        [1] after one failed take-off
       *[other] after { $count } failed take-offs
    }
house-bonus = Bonus roll
house-bonus-off = none
house-bonus-capture = for a bump
house-bonus-finish = for finishing a plane
house-bonus-both = for a bump or a finish
house-ending = After a win
house-ending-first = the game ends
house-ending-places = play on for places

## The workshop

workshop-name = Board name
workshop-new-name = My board
workshop-start-from = Start from...
workshop-pick-start = Pick a board to make your own
workshop-has-cells = { $cells } cells
workshop-has-tasks = { $cells } cells · { $tasks } tasks
workshop-has-corners = A square board
workshop-has-been-saved = Saved by you
workshop-blank = A blank road
workshop-open = A board file...
workshop-length = Cells
workshop-undo = Undo
workshop-redo = Redo
workshop-save = Save
workshop-saved = "{ $name }" is saved. You will find it under New game.
workshop-kept = The unsaved board is kept as { $path }
workshop-saved-and-kept = "{ $name }" is saved. The file as it was written is kept as { $path }
workshop-share = Share...
workshop-print = Print...
workshop-tiles = Tiles
workshop-board = Board
workshop-look = Look
workshop-look-meadow = Meadow
workshop-look-fairground = Fairground
workshop-look-sky = Sky
workshop-look-space = Space
workshop-look-paper = Paper
workshop-look-candy = Candy
workshop-about = A line about it
workshop-rules = Rules
workshop-play = Play it
workshop-palette = Pick one, then click cells or drag over them.
workshop-palette-square = Pick one, then click a cell. Each colour gets one of its own, at the same step of its route.
workshop-cell-of = { $who }'s cell { $cell }
workshop-link = Ladders
workshop-linking = A board with ladders runs from the bottom up. Drag from one cell to another: up for a ladder, down for a slide. Or click one end and then the other.
workshop-keys = By keyboard: Tab to the board. Arrows move, Space paints and Delete erases.
workshop-eraser = Eraser
workshop-erasing = Click or drag over cells to clear them. A right click erases at any time.
workshop-tile-name = Tile name
workshop-copy-kind = Make a copy
workshop-copy-note = A second kind like this one, to have another amount or other tasks
workshop-remove-kind = Remove
workshop-tasks = Tasks
workshop-tasks-hint = One task on each line. Write an answer after >>
workshop-tasks-clear = Clear
workshop-tasks-count = One a line, with any answer after >>. Tasks: { $tasks }. Cells: { $cells }.
workshop-tasks-unplaced = The tasks of "{ $tile }" are on no cell yet. Pick it, and click a few cells.
workshop-mend-first = Not yet! { $fault } Mend that first. Undo would throw it away.
workshop-typing-dropped = What you had typed or pasted has been thrown away.
workshop-amount = Amount
workshop-less = One less
workshop-more = One more
workshop-chains = Tiles can chain
workshop-tile-after-capture = Tiles fire after a bump
workshop-report = How it will play
workshop-heat = Show where planes land
workshop-statistics = Statistics
workshop-landings = { $count } landings a game
balance-median =
    A typical game: { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }, about { $minutes } min.
balance-longest =
    The longest in a hundred: { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }, about { $minutes } min.
balance-first-exact = The first player wins { $share }, { $points } (exact).
balance-first-sampled = The first player wins { $share }, { $points } (in { $games } games).
balance-together = The family is home before dark in { $share } of { $games } games.
balance-above = { $points } points above even
balance-below = { $points } points below even
balance-unfinishable = This board cannot be finished: no plane can reach the end.
balance-dead-end = A plane can be caught in a stretch that it can never leave.
balance-very-long = This board would take very long.
balance-very-short = This board is over too soon, in under five rolls each.
balance-tasks =
    { $count ->
        [0] A task will seldom come up.
        [one] About one task comes up in a game.
       *[other] About { $count } tasks come up, which take their own time.
    }
balance-blame =
    Look at { $count ->
        [1] cell
       *[other] cells
    } { $cells }.
starter-banana = Banana
starter-warp = Warp
starter-trap = Trap
starter-star = Star
starter-swap = Swap
starter-pistol = Pistol
starter-cannon = Cannon
starter-wheel = Wheel
starter-portal = Portal
starter-remote-gift = Die gift
starter-shield-gift = Shield gift
starter-umbrella = Umbrella
starter-task = Task card
starter-task-sing = Sing a song
starter-task-animal = Make an animal noise for the others to guess
starter-task-joke = Tell a joke
starter-ladder = Ladder
starter-slide = Slide
picture-banana = Banana picture
picture-warp = Warp picture
picture-trap = Trap picture
picture-star = Star picture
picture-swap = Swap picture
picture-pistol = Pistol picture
picture-cannon = Cannon picture
picture-wheel = Wheel picture
picture-mine = Mine picture
picture-pause = Pause picture
picture-tunnel = Tunnel picture
picture-tailwind = Tailwind picture
picture-headwind = Headwind picture
picture-portal = Portal picture
picture-jump = Jump picture
picture-flight = Paper plane picture
picture-remote-gift = Die gift picture
picture-shield-gift = Shield gift picture
picture-umbrella = Umbrella picture
picture-task = Task card picture
picture-cake = Cake picture
picture-music = Microphone picture
picture-sums = Blackboard picture
picture-ladder = Ladder picture
picture-slide = Slide picture

## The network

holder-you = You
holder-host = Someone at the host
holder-open = Waiting for a guest...
holder-guest = A guest is here
lobby-title = Hosting { $game }
lobby-read-aloud = Read this invitation to the others on your network. They type it under Game → Join:
lobby-copy = Copy
lobby-hints = Allow hints and winning chances
lobby-waiting = You can start once the guests are here.
join-title = Join a network game
join-invitation = Invitation
join-invitation-note = Type the invitation from the host's screen, in any letter case:
join-name = Your name (optional)
join-go = Join
join-empty = Type the invitation first.
join-example = such as 192.168.1.5-K7M2-9QXD
join-connecting = Connecting...
join-rematch = Waiting for the host to play again. Your seat is kept...
join-waiting = You are in: { $game }. Waiting for the host to start.
net-lobby = Seats:
net-firewall = If Windows asks about its firewall, allow both private and public networks: it calls new Wi-Fi public.
net-unreached = Nobody has got through yet. Everyone must be on the same Wi-Fi, and not its guest network. On Windows, open Windows Security → Firewall & network protection → Allow an app through firewall → Change settings, and tick both Private and Public for Flying Chess. Windows does not ask again once it has been refused.
net-local-only = Only this computer can use this invitation. Is it connected to the home network?
net-other-invitation = If that gets no answer, try { $invitation }
net-invitation-is = Invitation: { $invitation }
net-guests-missing = Waiting for { $who } to come back.
net-host-missing = The host is not answering. Trying again...
net-hand-over = Let a computer play for { $who }
net-retry = Connect again
net-go-on-alone = Go on at this computer

## Phones

page-phones = Play on phones
phones-scan = On the same Wi-Fi, scan this with the camera or WeChat.
phones-wechat = If WeChat warns about the address, tap 继续访问 (continue).
phones-type = Or type this in the phone's browser:
phones-code = QR code for { $link }
phones-copy = Copy the link
phones-copied = The link is copied. Anyone who has it can join.
phones-local-only = Only this computer can open this address. Is it connected to the home network?
phones-no-phone = no phone yet
phones-here = on a phone
phones-away = phone is away
phones-free = Free the seat
phones-free-of = Free { $who }'s seat
phones-freed = { $who }'s seat is free.
phones-left = { $who }'s phone has left the seat.
phones-new-phone = { $who } is now on another phone.
phones-put-back-where = If that is a mistake, give the seat back under Play on phones.
phones-give-back = Give { $who }'s seat back to the earlier phone
phones-put-back = { $who }'s seat has gone back to the earlier phone.
phones-helped = Another phone is playing for { $who }.
phones-is-back = { $who } is back.
phones-stays = { $who } would rather not swap.
phones-new-game = A new game: { $game }.
phones-renamed = { $old } is now called { $name }.
phones-moved = { $who } now plays { $colour }.
phones-guest-moved = Someone has moved to { $colour }.
phones-plays-for = { $who } is playing for { $other } too.
phones-stood-in = { $who } takes this roll for { $other }.
phones-count =
    { $count ->
        [1] One phone is
       *[other] { $count } phones are
    } connected. This computer can always play for anyone.
phones-change = Change the code
phones-stop = Stop playing on phones
confirm-change-code-title = Change the code?
confirm-change-code = The old code and link will stop working, and every phone will have to scan again.
phones-trouble = A phone can't connect?
phones-other-address = This computer has several addresses. Click another, and scan its code.
phones-advice = The phone must be on the same Wi-Fi: not its guest network, mobile data or a VPN. On Windows, open Windows Security → Firewall & network protection → Allow an app through firewall → Change settings, and tick both Private and Public for Flying Chess.
react-love = Love it!
react-bravo = Well done!
react-oops = Oh no!
react-hurry = Hurry up!
door-ask = Type the last six digits of the address on the computer.
door-enter = Come in
door-wrong = Those digits are not right. Have another look at the computer.
door-wait = There have been too many wrong tries. Wait ten seconds, or scan the code.
door-old-link = This link no longer works. Scan the code again, or type the last six digits of the address on the computer.
web-name = Or type a name
web-who = Who are you?
web-pick-seat = Pick a seat
web-watching = You are watching
web-take-seat = Take a seat
web-this-is-me = This is me
web-play-for = Play for them
web-play-too = Play this seat too
web-take-place = Take their place
web-move-here = Move here
web-swap = Swap seats
web-ask-swap = Ask to swap
web-swap-asked = Waiting for their answer
web-asks-swap = would like to swap seats. The planes stay where they are.
web-stay = Stay here
web-not-me = Not me
web-change = Name and pilot
web-more-faces = More
web-save = That is me
web-whose-name = Whose name is that?
web-is-this-you = Is this you?
web-someone-else = I am someone else
web-new-name = The same person, with a new name
web-next-game = Another game
web-next-begun = On to the next game
web-own-rules = Our own rules
web-add = Add a player
web-guest = A guest
web-remove = Leave out
web-back = Back
web-tap-again = Tap it again!
web-lift = Stop tapping for a moment, and then choose.
web-no-phone = Not on a phone
web-score = Wins this evening
web-hint-coming = Thinking...
web-stand-in = Play once for { $who }
web-item-remote = Remote-control die: pick any number instead of rolling, once.
web-item-shield = Shield: it stops the next hit.
web-displaced = Your seat has gone to another phone. The computer can give it back.
web-not-in-game = You are not in this game. When it ends, any player can add you under Another game.
web-seat-waits = There is a seat for you.
web-computer-plays = A computer player is playing for you.
web-freed = The computer has freed your seat.
web-on-other-phone = { $who } is on another phone. Close the page there, and wait ten seconds
web-unreachable = The computer does not answer. See that it is on and playing on phones, and that both are on the same Wi-Fi.
web-blocked = This browser cannot keep a connection to the computer. Open the link in WeChat or another browser.
web-stopped = The computer has stopped playing on phones.
web-watch = Just watch
web-done = Done
web-seats = Seats
web-sit = Sit here
web-leave = Leave
web-yours = You
web-your-turn = Your turn!
web-sound = Sound
web-book = Log, rules and more
web-board = The board
web-offline = Reconnecting...
web-full = Too many phones are connected. Waiting for room...
web-free = Free
web-on-phone = Taken
web-elsewhere = At another computer
web-mercy = mercy { $failed }/{ $most }
web-paused = The game is paused. The computer says why.
web-not-saved = The game is not being saved. The computer says why.
web-stale = That move has been made already.
web-not-your-seat = It is not your turn.
web-seat-taken = That seat is taken.
web-too-fast = Not so fast! Try again in a moment.
web-malformed = The computer did not understand that. Try reloading the page.

## The terminal

cli-title = ==== Flying Chess: { $game } ====
cli-keys = Enter rolls. You can also type hint, undo, redo or quit.
cli-ask-name = { $colour }'s name (Enter for { $colour }):{" "}
cli-press-enter = { $who }: press Enter to roll.
cli-enter-roll = { $who }: roll the die and type what came up.
cli-task-done = Press Enter when it is done.
cli-shared-cell = sharing a cell
cli-saved = The game is saved in { $path }; give that file to play to go on.
cli-saved-network = The game is saved in { $path }
cli-sure = Type yes to go on:{" "}
cli-lose = { $loss } Quitting would lose that. If you stay, it is saved as soon as the disk takes it.
cli-quit-again = To quit all the same, type quit again.
cli-hand-over = Type computer to hand the seat over.
cli-finish = Only computers are left racing. Type finish to see the end at once.
cli-serve-keys = Type free red to free a seat, code to change the code, or quit.
cli-serve-put-back = If that is a mistake, type back { $word }.
cli-serve-not-taken = No other phone has taken that seat.
cli-serve-address = If phones get no answer, type address for another address's code.
cli-best = Best is { $action }: { $text }
cli-board =
    { $name }: { $cells } cells, { $tiles } { $tiles ->
        [1] tile
       *[other] tiles
    }. The file is valid.
cli-busiest = Planes land most often on cells { $cells }.
cli-simulated =
    { $games } { $games ->
        [1] game
       *[other] games
    } of { $rolls } rolls on average, in { $seconds } s. Wins, with 95% intervals:
cli-by-colour = By colour:
cli-unfinished =
    { $games } { $games ->
        [1] game was
       *[other] games were
    } given up after { $rolls } rolls.
cli-tenth =
    Forecast { $predicted }, came true { $observed } ({ $count } { $count ->
        [1] forecast
       *[other] forecasts
    })
help-flying-chess = Flying Chess: a dice race for two to four players
help-flying-chess-cli = Flying Chess in the terminal
help-replay = Print a game's log
help-play = Play in the terminal
help-odds = Each colour's chance, and the best action
help-review = The game's story, and each player's luck and choices
help-simulate = Let computer players play each other
help-check = Validate a board file and report its balance
help-print = Write a page to print: the board, its rules, its tasks and planes to cut out
help-host = Host a network game
help-join = Join a network game
help-serve = Serve a table for phones, with no window
help-train = Learn the expert's weights anew
help-help = Show this help, or a command's
flag-file = A saved game or a board file
flag-board = A board file, or a built-in game's name
flag-rules = free, lucky, sprint, ring, classic, party, birthday, times-tables, ladders, tour-1 to tour-8, or a board file
flag-players = How many play, 2 to 4
flag-preset = A set of house rules, which --set can change
flag-set = A house rule, such as pieces=2
flag-actions = Actions to play first
flag-seed = Makes the dice repeatable
flag-lang = The language; by default the system's
flag-data-dir = The folder for saved games and settings
flag-listen = The address and port to host on
flag-public-url = The address at which a proxy or tunnel offers the table to phones
flag-json = Print JSON
flag-save = Save the game to this file
flag-seats = Who plays each seat
flag-name = A player's name; repeat it, in turn order
flag-pace = Milliseconds before each computer move
flag-real-die = Use a real die and type its rolls
flag-games = How many games
flag-threads = Threads; by default one for each core
flag-calibration = Also test how well the odds come true
flag-hints = Allow hints
flag-hand-over = Give a missing guest's seat to a computer after this long
flag-invitation = The host's invitation
flag-player = Who plays the seat
flag-positions = How many positions to learn from
flag-out = Where to write the weights
flag-page = Where to write the page, such as board.html
flag-help = Show this help
flag-version = Show the version
usage-line = Usage:{" "}
usage-default = { $help } (by default { $value })
usage-heading-commands = Commands
usage-heading-arguments = Arguments
usage-heading-options = Options
usage-options = OPTIONS
usage-command = COMMAND
usage-file = FILE
usage-dir = DIR
usage-name = NAME
usage-key = KEY
usage-value = VALUE
usage-ms = MS
usage-seconds = SECONDS
usage-address = ADDRESS
usage-url = URL
usage-invitation = INVITATION

## Errors: each is a clause, which error-sentence or error-placed completes

error-sentence = { $cause }.
error-placed = { $place }: { $cause }.
error-cause-first = { $cause } ({ $place })
error-place-comma = {", "}
error-at-line = line { $line }
error-at-action = action { $number }
error-set-aside = { $cause }; it has been set aside as { $path }
error-copied = { $cause }; all the rest has been read, and the file as it was is kept as { $path }
error-not-found = there is no such file or folder
error-denied = it is read-only, or permission is denied
error-disk-full = the disk is full
error-is-folder = this is a folder, not a file
error-not-folder = a file stands where a folder is needed
error-closed-pipe = the output was closed
error-system = the system reported an error ({ $cause })
error-held-open = another program has this file open
error-file-in-use = another running game is saving to this file
error-too-many-copies = too many copies of the game are running
error-too-large = it is over the limit of { $limit }
error-too-deep = it is nested too deeply
error-too-long = the game is over the limit of { $limit } actions
error-not-text = this is not readable text, so the file is damaged or cut off
error-other-kind-of-file = this is not a board or a saved game, but some other kind of file, such as a spreadsheet or a picture; to use a list of tasks, copy it and paste it in the board workshop
error-not-board = this is not a board, which has lines such as format = 1 and name = "…"; a list of questions or tasks can be opened under Game → Decks, or pasted in the board workshop
error-newer = it is from a newer version (format { $found }; this one reads up to { $newest }), so please update Flying Chess
error-household-damaged = the file of people and records is damaged, and has been left as it is. You can play, but nothing more is recorded until it is replaced by a copy or moved away
error-cut-off = the saved game is cut off: its closing [end] is missing
error-not-saved-game = this is not a saved game
error-after-end = there is more after [end]
error-syntax = "{ $found }" is not valid TOML; expected key = value, with text in quotes and brackets closed
error-open-quote = a quotation mark in { $found } has no partner
error-quotes-unclear = it is not clear where each text in { $found } ends; give each its own pair of quotation marks, with a comma between one and the next
error-needs-quotes = { $found } can be read in two ways; put quotation marks round each name or task, as in "Sing, then dance"
error-may-be-two-texts = { $found } is read as one text; if it should be two, give each its own pair of straight quotation marks
error-backslash = a backslash in { $found } must be written twice
error-not-whole = { $what } must be a whole number, not "{ $found }"
error-far-too-large = { $what } cannot be { $found }, which is far more than any board has
error-name-invisible = that name has only invisible characters
error-two-invitations = there are two different invitations here; paste only the newest
error-heading-twice = { $found } is given twice; each of several tiles or seats needs double brackets, as in [[tile]]
error-belongs-above = { $key } belongs at the top of the board, above any line in brackets
error-is-saved-game = this is a saved game, not a board
error-invitation-code = the invitation's code is not right; after the address come eight letters and digits, such as K7M2-9QXD, and never a U
error-name-control = a name cannot contain control characters, such as a tab or what a single backslash makes
error-entry = "{ $found }" cannot be understood
error-twice = "{ $key }" is given twice
error-unknown-key = "{ $key }" is unknown; expected one of { $expected }
error-missing-key = { $key } is missing
error-unused-key = { $key } has no meaning for { $owner }
error-one-value = { $key } must be a single value
error-table = { $key } must be a table
error-keyword = { $what } cannot be "{ $found }"; expected one of { $expected }
error-number = { $what } must be a whole number from { $min } to { $max }, not "{ $found }"
error-launch = launch must be none or rolls such as 2,4,6, not "{ $found }"
error-mercy = mercy must be off or 1 to 9, not "{ $found }"
error-together = together must be off or 5 to 200, not "{ $found }"
error-together-one-side = together puts everyone on one side, so it cannot go with teams=on or ending=places
error-table-full = four are playing already. Tap one of them to make room, or share seats under For grown-ups → Crews
error-locked = the child lock is on, so names can be changed only at the computer
error-colours = colours must be two to four different colours such as yellow,green, not "{ $found }"
error-head-start = head-start must be colours with steps such as red:12,blue:0, not "{ $found }"
error-colour-count = colours names { $colours } colours for a game of { $players } players
error-not-in-play = { $key } names { $colour }, but the colours in play are { $expected }
error-stacks-on-road = stacks = block cannot be used on a road
error-stacks-need-launch = stacks = block cannot be used with launch = none
error-stacks-need-capture = stacks = block cannot be used with capture = none
error-teams-need-four = teams need four players
error-name-empty = a name cannot be empty
error-name-long = a name can have at most { $limit } characters
error-about-long = the sentence about the board can have at most { $limit } characters
error-about-unfit = the sentence about the board must be one line that can be seen, with no tab in it
error-name-taken = another player has that name
error-both-playing = they are both in the game on the table, so they cannot be one person
error-too-many-kinds = a board can have at most { $limit } kinds of tile
error-too-many-links = a board can have at most { $limit } kinds of tile, and each ladder or slide is one; erase some first
error-history = the workshop's undo history is damaged
error-no-tasks = a task tile needs at least one task
error-tasks-emptied = the old tasks are still in use, until you write a new one
error-typing-waits = some text in the workshop does not fit on its board yet; mend that first, or click Undo
error-task-empty = task { $number } is empty
error-task-control = task { $number } has a control character in it, such as a line break or a tab
error-task-long = task { $number } ("{ $start }…") has { $length } characters, and can have at most { $limit }
error-tasks-too-large = a board's tasks can take up at most { $limit } KB. A longer list can be a deck, under Game → Decks
error-tasks-too-many = there are too many tasks to send to another computer; take some out
error-too-many = there can be at most { $limit } of { $key }
error-off-road = step { $step } is off the road; tiles go on steps 1 to { $last }
error-two-tiles = step { $step } has two tiles, and a cell takes only one
error-effect-shape = the effect { $effect } needs shape = { $shape }
error-move-nowhere = a move's amount cannot be 0
error-no-fair-deal = no fair deal was found for this length and these rules; try a longer road
error-unknown-game = there is no game or file called "{ $found }"; the built-in games are { $expected }
error-not-action = "{ $found }" is not an action; expected 1 to 6, a piece such as r1, swap, stay, bomb, use1 to use6, right, wrong or bell
error-illegal = "{ $action }" is not legal here; legal actions were { $legal }
error-game-over = "{ $action }" comes after the game is over
error-out-of-place = "{ $entry }" cannot come here
error-unproven = "{ $action }" cannot be entered by hand in this game
error-false-proof = this roll does not match its proof
error-no-own-dice = this game does not use the program's own dice
error-nothing-to-undo = there is nothing that can be undone
error-nothing-to-redo = there is nothing to redo
error-nothing-to-choose = there is nothing to choose just now
error-hint-out-of-turn = it is not your turn yet; ask again when it is
error-not-now = that cannot be done just now
error-people-still-racing = the game can be finished at once only when just computers are left racing
error-no-network = this table has no network
error-computer-failed = the computer player has failed; give its seat to a person, or start the game again
error-no-hints = the host has not allowed hints
error-wrong-answer = "{ $found }" is not one of the answers; type ? for help
error-endless = the game was given up after { $rolls } rolls
error-unknown-argument = "{ $found }" is not known; --help lists what is
error-no-command = a command such as play is needed; --help lists them all
error-conflict = { $one } cannot be used with { $other }
error-bad-value = "{ $found }" is not a valid value for { $flag }
error-setting = --set needs KEY=VALUE, not "{ $found }"
error-seat-count =
    { $seats } { $seats ->
        [1] seat is
       *[other] seats are
    } named for a game of { $players } players
error-no-guest-seat = --seats needs at least one guest
error-address = "{ $found }" is not an IP address such as 192.168.1.5 or 192.168.1.5:21474
error-public-url = the address must be like https://example.org/chess, with no ? or # and at most { $limit } characters, not "{ $found }"
error-pass = its secret or its six digits are not whole
error-invitation = "{ $found }" is not an invitation, which looks like 192.168.1.5-K7M2-9QXD
error-port-in-use = port { $port } is in use by another program
error-cannot-listen = this computer cannot host at { $address }
error-no-answer = there is no answer from the host; check the invitation, that you are on one network, and the host's firewall
error-not-a-host = the program at that address is not Flying Chess
error-other-version = the host has another version (protocol { $theirs }; this is { $ours }), so please update both
error-wrong-code = the code is wrong; check the invitation's last eight characters
error-game-full = the game is full, or your seat has been given away
error-out-of-turn = an action out of turn was refused
error-false-reveal = a computer's reveal did not match its commitment, so play has stopped and the game is saved
error-replaced = this seat has been joined from somewhere else
error-disagreement = the computers disagree about the game, so play has stopped and the game is saved
error-host-behind = the host's saved game is behind this one, so play has stopped and the game is saved
error-no-ticket = this is a network game that this computer cannot rejoin
error-crashed = Flying Chess has failed; your game is saved and will resume at the next start; the details are in { $path }
error-no-graphics = Flying Chess cannot open its window, because there is no usable { $needed } here; install the graphics driver; in a virtual machine turn on 3D acceleration; over remote desktop, run it at the computer itself; or play in a terminal with flying-chess-cli play; the details are in { $path }

## Cards read aloud

sum-unit-fraction =
    { $below ->
        [2] a half
        [3] a third
        [4] a quarter
        [5] a fifth
        [6] a sixth
        [7] a seventh
        [8] an eighth
        [9] a ninth
        [10] a tenth
       *[other] 1 over { $below }
    }
sum-fraction =
    { $above } { $below ->
        [2] halves
        [3] thirds
        [4] quarters
        [5] fifths
        [6] sixths
        [7] sevenths
        [8] eighths
        [9] ninths
        [10] tenths
       *[other] over { $below }
    }
sum-times = times
sum-divided = divided by
sum-plus = plus
sum-minus = minus
sum-negative = minus
sum-equals = equals
sum-equals-what = equals what
sum-what = what
sum-gap = blank
sum-compare = is more than, less than or the same as
sum-to = to
sum-less = is less than
sum-greater = is more than
sum-less-than = less than
sum-greater-than = more than
sum-at-most = is at most
sum-at-least = is at least
sum-unequal = does not equal
sum-about = is about
sum-squared = squared
sum-cubed = cubed
sum-root = the square root of
sum-open = open bracket
sum-close = close bracket

## Questions

log-asked = A question!
log-right = { $who } gets it right.
log-wrong = { $who } has had a go.
log-bell = The bell rings.
news-asked = A question!
news-nothing-lost = No moving back
news-bell = The bell!
news-places-stand = Ranked by where you are now
prompt-question = Answer on the card
rule-ask = Roll { $faces } for a question. Get it right to go again.
rule-ask-always = Every turn has a question, unless it ends in a lost turn. Get it right to go again.
odds-all-right = Every answer is taken to be right.
odds-title-all-right = Chances, if all answers are right
menu-bell = Ring the bell...
confirm-bell-title = Ring the bell?
confirm-bell = The game ends now, with the places as they stand.
keys-answer = Pick a choice on a card, or say Right or Not yet
card-for = A question for { $who }
card-right = Right
card-is-right = That's right!
card-not-yet = Not yet
card-right-again = That's right! Roll again.
card-not-that = Not { $number }, but good try. You'll get another go at this one.
card-comes-again = Good try. You'll get another go at this one.
card-deck-missing = Their deck cannot be opened, so this is from another.
card-table-says = Everyone: was it right?
card-how-read = How do you read this?
card-say-it = Say your answer, then turn the card over.
card-go-on = Go on
card-show-me = Show the answer
card-turn = Turn it over
card-skip = Another card
card-skip-member = Next person
card-spoken-not-yet = Good try. The answer is { $answer }.
card-answer-is = The answer: { $answer }
card-seconds =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
card-check = That's my answer
card-rub-out = Rub out
setup-tab-questions = Questions
questions-when = When to ask
questions-off = Never
questions-on = On { $faces }
questions-every-roll = Every turn, for a lesson
questions-timer = Time to answer
questions-no-timer = No limit
questions-own = Your own questions
questions-everyone = Everyone's deck
questions-each = Or a deck for each person:

## Decks and lists

page-decks = Decks
decks-note = A deck is a pile of questions. To make one, open a spreadsheet or a text file, drop it on this window, or copy a list and paste it. You see the cards first.
deck-print = Print...
deck-share = Save a copy to send...
deck-delete = Delete...
deck-size =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
deck-kept =
    { $cards ->
        [one] The deck "{ $name }" is kept, with 1 card.
       *[other] The deck "{ $name }" is kept, with { $cards } cards.
    }
deck-of = Deck for { $who }
deck-elsewhere = missing
deck-pick = Pick a deck
confirm-delete-deck-title = Delete the deck?
confirm-delete-deck = The deck's file will be deleted. What people missed from it stays under Missed cards.
list-title = Your list, as cards
list-open = Open a list...
list-paste = Paste a list
list-copy-first = Copy the list first, in a spreadsheet, a document or a chat.
list-name = Name of the deck
list-usual-name = My questions
list-replaces = This replaces the deck of that name.
list-summary = Cards: { $cards }. Rows left out: { $left }.
list-only-left-out = Show only what is left out
list-keep-for-all = Save and use for everyone
list-keep = Just save
list-replace-tasks = Replace the tasks
list-add-tasks = Add to the tasks
list-sheets = The workbook has several sheets. Only the one that is picked is read.
list-sheet = Sheet
list-split = How the list is divided
list-drop-numbers = Drop numbers and bullets
list-column = Column { $number }, which begins { $sample }
list-leave-out = Leave out
list-keep-row = Keep
list-of-line = { $deed }: row { $line }
list-left-out = Left out: { $why }
list-no-back = No answer: the players decide
list-earlier = ← Previous
list-later = Next →
list-page = Page { $page } of { $pages }
why-header = headings
why-title = a title
why-comment = a note
why-empty = no question
why-too-long = over 400 characters on one side
why-too-many-choices = over 6 choices
why-unwanted = as you asked
why-other-sheet = another sheet
role-front = Question
role-back = Answer
role-choice = A choice
role-right-choice = Which is right
role-wrong-choice = A wrong choice
role-other-front = Question, translated
role-other-back = Answer, translated
role-unused = Not used
split-lines = A card on each line
split-blocks = Blank lines between cards
split-tab = Columns, by tabs
split-comma = Columns, by commas
split-semicolon = Columns, by semicolons
split-bar = Columns, by bars
split-wide-comma = Columns, by Chinese commas
split-colon = Columns, by a colon
split-dash = Columns, by a dash
split-space = Columns, by a space
file-list = A list or a deck
file-deck = Save the deck
file-misses = Save the missed cards
page-misses = Missed cards
misses-this-game = This game
misses-all-games = All games
misses-none = Nothing has been missed.
misses-export = Export for a spreadsheet...
misses-times =
    { $times ->
        [one] Missed once
       *[other] Missed { $times } times
    }
misses-times-then-right =
    { $times ->
        [one] Missed once, then right
       *[other] Missed { $times } times, then right
    }
misses-yes = Yes
misses-column-class = Class
misses-column-name = Name
misses-column-front = Question
misses-column-back = Answer
misses-column-times = Times missed
misses-column-since = Right since
misses-column-deck = Deck
error-ask = "{ $found }" is not a value of ask; expected off, or faces such as 1,2,3
error-no-bell = the bell cannot end a network game
error-no-cards = there are no cards in it
error-too-many-cards = a deck holds at most { $limit } cards. Divide the list into shorter ones
error-too-many-choices = a card has at most { $limit } choices
error-too-many-columns = a list has at most { $limit } columns. Copy only the columns with the questions and answers
error-side-empty = { $key } is empty
error-side-control = a card's text has a control character in it
error-side-long = this side of a card has { $length } characters, and the most is { $limit }
error-not-list = this is not a list. Bring a spreadsheet or a text file, or copy the questions and paste them
error-workbook = this is not a workbook that can be read. Copy its questions and paste them, or save it as .xlsx or .csv
error-workbook-locked = this workbook has a password. Save it without one, or copy its questions and paste them
error-unpacks-too-large = this workbook unpacks to more than { $limit } MB. Copy its questions into a new one
error-no-question = no question is waiting for that
error-card-is-checked = the game checks this card, so give an answer
error-unknown-deck = "{ $found }" is neither a file nor a deck; the decks are { $expected }
error-deck-count = --deck is given once for all or once for each seat; there are { $decks } for { $players } seats
cli-left-out = Line { $line } is left out ({ $why }): { $text }
cli-deck-unused = This game asks no questions, so --deck does nothing.
cli-card-number = Type the number, or press Enter to see the answer.
cli-card-choice = Type its letter, or press Enter to see the answer.
cli-card-turn = Press Enter to turn the card over.
cli-card-judge = Type y for right, or n for not yet.
help-cards = Show the cards in a list or a deck
flag-list = A workbook, CSV or text file, a deck's file, or a deck's name
flag-deck = The deck that a seat is asked from; give it once for each seat, or once for all
flag-deck-file = Write the cards to this file, as a deck
flag-cards-page = Write the cards to this file, as a page to print
usage-deck = DECK

## Crews

setup-tab-crews = Crews
crews-note = Up to { $most } people can share a colour. They take its turns one after another, each with their own questions.
crews-of = Crew of { $count }
crews-remove = Take { $who } out of the crew
crews-add-to = Add { $who } to { $colour }
crews-new-name = Another name for { $colour }
crews-name-hint = Add a name
crews-add = Add the name to { $colour }
crews-disband = Play without crews
crews-class = A class
crews-paste = Paste a class list
crews-list-hint = The pupils' names, pasted or typed
crews-class-name = Name of the class
crews-usual-class = Class { $number }
crews-count = How many crews
crews-so-many = { $count } crews
crews-pupils = The class has { $pupils } pupils. It is kept apart from the family.
crews-too-many = There are { $found } names, and the crews hold { $limit }.
crews-left-out = Not recognised as names: { $words }
crews-forget = Delete this class...
confirm-forget-class-title = Delete the class?
confirm-forget-class = Its pupils' names, and what they have missed, will be deleted when the next game starts.
error-crew-full = a crew has at most { $limit } people
error-class-size = these crews hold 2 to { $limit } people, and the list has { $found }
error-no-crew = it is not a crew's turn

## Cards and snakes, on boards and on paper

picture-snake = Snake picture
meets-snake = slithers down the { $tile }
starter-snake = Snake
print-snake = Stop on its head, and slide to its tail: { $links }
workshop-snakes = The ways down are snakes
workshop-sentence = A sentence to show on landing, if you like
workshop-across = Choose how many cells go across
workshop-across-count = Cells in a row
workshop-tasks-shuffle = Shuffle
print-layout-four-sheets = The board across four sheets
print-layout-two-sided = Only the cards, for two-sided printing
print-quarter = { $game }: part { $number } of 4. Trim the inner edges, and tape the four together.
print-back-of = { $pile }: answer
print-cards-fold = Cut out each pair, and fold it along the dots so that the answer is behind.
print-cards-two-sided = Print on both sides (flip on short edge), and cut them apart.
why-answer-key = the answer key
split-trailing = The answer is at the end of the line
list-grid = Several cards in a row
cli-column = The column that begins "{ $sample }": { $role }
card-time-up = Time's up.
crews-skip = Next
crews-members = Crew: { $names }
confirm-dusk-title = Ring the bell?
confirm-dusk = Night falls now, and the game ends.
crews-little-where = Tick little ones under Crews
crews-duck = The duck marks a little one.
crews-name-taken = Another class has that name.
crews-another = Another class
crews-away = × is for someone who is away today. For good, delete them from the list.
crews-admit = { $who } has come: join in

# The tour

tour-title = Tour of China
tour-not-yet = {$stop} opens once you have played {$before}.
tour-visited = You have its postcard
tour-waiting = Its postcard is waiting
tour-postcard = A postcard from {$stop}
tour-fly-on = Fly on
tour-fly-on-to = Fly on: {$stop}
tour-idea = New: {$name}
tour-two-planes = Two planes
tour-two-planes-how = roll, then pick the one that flies
tour-open-all = Open every stop of the tour
workshop-look-great-wall = Great Wall
workshop-look-bamboo = Bamboo
workshop-look-guilin = Guilin
workshop-look-grassland = Grassland
workshop-look-harbin = Harbin
workshop-look-dunhuang = Dunhuang
workshop-look-west-lake = West Lake
workshop-look-hainan = Hainan

# The hangar

hangar-mine = My hangar
hangar-title = Hangar
hangar-of = {$who}'s hangar
hangar-album-of = {$who}'s album
hangar-open-for = Open {$who}'s present
hangar-open = Open a present
hangar-to-come = Still to come. Every game brings a present.
hangar-new-badge = New badge: {$badge}
hangar-wear = Wear it
hangar-later = Later
hangar-done = Done
hangar-wardrobe = Dress up
hangar-stickers = Stickers
hangar-postcards = Postcards
hangar-badges = Badges
hangar-album = Album
hangar-no-stickers = Some presents are stickers. They go here.
hangar-album-empty = You have every present! From now on, each game leaves a picture here.
photo-title = My own picture
photo-pick = Own picture
photo-remove = Remove it
photo-reading = Reading the picture...
photo-how = Drag the picture until the face fills the ring. Only that part is kept.
photo-whose = Whose picture is it?
photo-use = Use it
photo-nearer = Larger
photo-further = Smaller
confirm-photo-title = Remove the picture?
confirm-photo = The pilot gets its own face back. Your file is not touched.
error-photo-kind = this is not a JPEG, PNG or WebP picture. If it is an iPhone's HEIC photo or of another kind, take a screenshot of it or save it as JPEG, and use that
error-photo-damaged = this picture is damaged, or was not copied to its end. Copy it again, or use another
error-photo-large = this picture is too large: the most is {$megabytes} MB and {$megapixels} megapixels. Take a screenshot of it, and use that

# Presents

present-hat-crown = Crown
present-hat-tiger = Tiger hat
present-hat-straw = Straw hat
present-hat-party = Party hat
present-hat-wizard = Wizard's hat
present-hat-flowers = Flower wreath
present-hat-chef = Chef's hat
present-hat-pirate = Pirate hat
present-hat-bow = Big bow
present-hat-opera = Opera headdress
present-hat-unicorn = Unicorn horn
present-hat-propeller = Propeller cap
present-plane-tiger = Tiger plane
present-plane-ladybird = Ladybird plane
present-plane-dragon = Dragon plane
present-plane-butterfly = Butterfly plane
present-plane-shark = Shark plane
present-plane-bunny = Bunny plane
present-plane-phoenix = Phoenix plane
present-plane-starry = Starry plane
present-trail-hearts = Trail of hearts
present-trail-stars = Trail of stars
present-trail-bubbles = Trail of bubbles
present-trail-petals = Trail of petals
present-trail-notes = Trail of music
present-trail-snow = Trail of snow
present-trail-rainbows = Trail of rainbows
present-trail-sweets = Trail of sweets
present-sticker-panda = Panda sticker
present-sticker-dragon = Dragon sticker
present-sticker-koi = Koi sticker
present-sticker-lantern = Lantern sticker
present-sticker-dumpling = Dumpling sticker
present-sticker-tanghulu = Candied hawthorn sticker
present-sticker-mooncake = Mooncake sticker
present-sticker-lion = Dancing lion sticker
present-sticker-rocket = Rocket sticker
present-sticker-rainbow = Rainbow sticker
present-sticker-dinosaur = Dinosaur sticker
present-sticker-butterfly = Butterfly sticker
present-sticker-ice-cream = Ice cream sticker
present-sticker-whale = Whale sticker
present-sticker-kitten = Kitten sticker
present-sticker-watermelon = Watermelon sticker
present-die-hearts = Heart die
present-die-stars = Star die
present-die-paws = Paw die
present-die-flowers = Flower die
present-die-strawberries = Strawberry die
present-die-moons = Moon die
present-die-gems = Gem die
present-die-chicks = Chick die

# Scenery that answers a touch

toy-panda = Panda
toy-whale = Whale
toy-windmill = Windmill
toy-snowman = Snowman
toy-boat = Boat
toy-dragon = Dragon
toy-drum = Drum
toy-kite = Kite
toy-magpie = Magpie
toy-squirrel = Squirrel
photo-at-computer = A photo of your own can be your face. Add it at the computer, in your hangar.
toy-camel = Camel
toy-deer = Deer
toy-jerboa = Jerboa
toy-chest = Treasure chest
toy-pipa = Pipa
toy-tiger = Tiger cub
toy-husky = Husky
toy-ice-lantern = Ice lantern
toy-ducks = Mandarin ducks
toy-lotus = Lotus
toy-koi = Koi
toy-snake = Little white snake
toy-teapot = Teapot
toy-crab = Crab
toy-turtle = Turtle
toy-dolphin = Dolphin
toy-gibbon = Gibbon
toy-cormorant = Cormorant
toy-buffalo = Water buffalo
toy-carp = Carp
toy-water-wheel = Water wheel
toy-frog = Frog
toy-cub = Panda cub
toy-red-panda = Red panda
toy-monkey = Golden monkey
toy-shoot = Bamboo shoot
toy-pony = Pony
toy-lamb = Lamb
toy-marmot = Marmot
toy-eagle = Eagle
toy-fiddle = Horse-head fiddle
