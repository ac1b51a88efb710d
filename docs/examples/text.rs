//! The smallest front end: you against the expert, in plain text. `cargo run --release --example text`.

use flying_chess::{
    Awaited, Colour, Intent, Language, Level, Narrator, Plan, Player, Policy, Referee, Rules, Services, rows,
};
use std::error::Error;
use std::io::{BufRead, Write};
use std::time::Instant;

fn play(plan: Plan, input: impl BufRead, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let mut referee = Referee::new(Services::in_memory(), Policy::default());
    referee.submit(Intent::NewGame(plan))?;
    let (started, mut lines, mut told) = (Instant::now(), input.lines(), 0);
    loop {
        // Computers move in here.
        referee.tick(started.elapsed());
        let view = referee.view();
        let (game, narrator) = (view.game(), Narrator::new(Language::English, view.game()));
        for row in rows(&game.log()[told..]) {
            writeln!(output, "{}", narrator.row(row))?;
        }
        told = game.log().len();

        match view.awaited() {
            Awaited::Person(colour) => writeln!(output, "{}. Type a number:", narrator.turn(colour))?,
            Awaited::Computer(_) => continue,
            _ => return Ok(()),
        }
        let choices = view.choices();
        for (number, choice) in (1..).zip(&choices) {
            writeln!(output, "  {number}) {}", narrator.decision(&game.position(), choice.decision()))?;
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        if let Some((_, choice)) = (1..).zip(&choices).find(|(number, _)| line.trim().parse() == Ok(*number))
        {
            referee.submit(Intent::Play(choice.decision()))?;
        }
    }
}

fn against_the_expert() -> Result<Plan, flying_chess::Error> {
    let rules = Rules::load("free", Some(2), &[])?;
    Ok(Plan::new(rules).with_player(Colour::Green, Player::Computer(Level::Expert)))
}

fn main() -> Result<(), Box<dyn Error>> {
    play(against_the_expert()?, std::io::stdin().lock(), std::io::stdout())
}

#[test]
fn a_game_is_played_to_its_end_past_a_wrong_answer() -> Result<(), Box<dyn Error>> {
    let (typed, mut shown) = (format!("what?\n{}", "1\n".repeat(1000)), Vec::new());
    play(against_the_expert()?.with_seed(3), typed.as_bytes(), &mut shown)?;
    let shown = String::from_utf8(shown)?;
    assert!(
        shown.contains("1) Roll the die") && shown.contains("Green rolls a") && shown.ends_with(" wins!\n")
    );
    Ok(())
}
