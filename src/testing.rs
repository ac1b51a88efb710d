//! Helpers for the unit tests.

use crate::ai::Random;
use crate::engine::Action;
use crate::game::Game;
use crate::rules::{
    Board, Bonus, Capture, Colour, Colours, Draft, Effect, EffectWord, Ending, Finish, First, HeadStart,
    HouseRules, Label, Mercy, Rules, Six, Stacks, Switch, ThirdSix, TileKind, builtins,
};
use crate::text::in_both_languages;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// Rules from a line such as `"classic 4 finish=exact"`.
pub fn rules(spec: &str) -> Rules {
    let words: Vec<_> = spec.split(' ').collect();
    let players = words.get(1).and_then(|word| word.parse().ok());
    let changes: Vec<_> = words.iter().filter_map(|word| word.split_once('=')).collect();
    Rules::load(words[0], players, &changes).unwrap()
}

pub fn play(spec: &str, actions: &str) -> Game {
    let mut game = Game::new(rules(spec), 1);
    game.play_words(actions).unwrap();
    game
}

/// A road with tiles given as `(effect and its fields, steps)`.
pub fn road(cells: i16, house: &str, tiles: &[(&str, &str)]) -> Rules {
    let tile = |(effect, steps): &(&str, &str)| {
        format!("[[tile]]\nname = 't'\neffect = {effect}\nsteps = [{steps}]\n")
    };
    let tiles: String = tiles.iter().map(tile).collect();
    Rules::standard(
        &Board::parse(&format!("format = 1\nname = 'test'\ncells = {cells}\n[rules]\n{house}\n{tiles}"))
            .unwrap(),
    )
}

/// The built-in boards, and a road with every effect that a road can have.
pub fn boards() -> Vec<Board> {
    let starters: Vec<_> = EffectWord::ALL.iter().flat_map(|word| word.starters()).collect();
    let kind = |(first, &&(name, effect)): (i16, _)| TileKind {
        name: in_both_languages(name),
        picture: Effect::picture(effect),
        effect,
        steps: (first..99).step_by(2 * starters.len()).collect(),
    };
    let kinds = (1..).step_by(2).zip(&starters).map(kind).collect();
    let every_effect = Draft { kinds, ..Draft::blank(Label::same("every effect"), 100) }.check().unwrap();
    builtins().iter().map(|(_, board)| board.clone()).chain([every_effect]).collect()
}

pub fn with_random_house_rules(board: &Board, players: usize, random: &mut Random) -> Rules {
    loop {
        let colours = Colour::FOUR.into_iter().sample(random, players);
        let mut head_start = HeadStart::default();
        for &colour in &colours {
            let step = random.random_range(0..board.shape.goal());
            head_start = head_start.with(colour, random.random_bool(0.25).then_some(step));
        }
        let house = HouseRules {
            pieces: random.random_range(1..=4),
            launch: ["none", "6", "5,6", "2,4,6", "1"].choose(random).unwrap().parse().unwrap(),
            six: *Six::ALL.choose(random).unwrap(),
            third_six: *ThirdSix::ALL.choose(random).unwrap(),
            finish: *Finish::ALL.choose(random).unwrap(),
            capture: *Capture::ALL.choose(random).unwrap(),
            stacks: *Stacks::ALL.choose(random).unwrap(),
            teams: *Switch::ALL.choose(random).unwrap(),
            mercy: Mercy(*[0, 0, 1, 3, 9].choose(random).unwrap()),
            bonus: *Bonus::ALL.choose(random).unwrap(),
            ending: *Ending::ALL.choose(random).unwrap(),
            colours: Colours::of(&colours),
            first: First(colours.choose(random).copied()),
            head_start,
        };
        if let Ok(rules) = Rules::new(board.clone(), house, players) {
            return rules;
        }
    }
}

pub fn random_game(rules: Rules, most_actions: usize, random: &mut Random) -> Game {
    let mut game = Game::new(rules, 1);
    while let Some(action) =
        game.position().legal(game.rules()).choose(random).filter(|_| game.plays().len() < most_actions)
    {
        game.act(action).unwrap();
    }
    game
}

pub fn action(word: &str) -> Action {
    word.parse().unwrap()
}
