//! A bot of one's own against `normal`: `cargo run --release --example bot`.

use flying_chess::{Bot, Choice, Colour, Computer, Error, Level, Position, Question, Rules, contest};

/// Likes to be further along than everyone else, and to have planes in the air.
struct Leader;

fn progress(rules: &Rules, position: &Position, colour: Colour) -> i32 {
    let worth = |step: i16| if step == flying_chess::HOME { -30 } else { i32::from(step) };
    position.steps(rules, colour).into_iter().map(worth).sum()
}

impl Bot for Leader {
    fn choose<'q>(&mut self, question: &'q Question<'_>) -> &'q Choice {
        let (rules, me) = (question.rules, question.colour);
        let lead = |choice: &&Choice| {
            // Nobody knows where a roll leads, so it counts as standing still.
            let after = choice.after().unwrap_or(&question.position);
            let rivals: i32 = rules.opponents(me).map(|rival| progress(rules, after, rival)).sum();
            progress(rules, after, me) - rivals
        };
        question.choices.iter().max_by_key(lead).unwrap_or(&question.choices[0])
    }
}

fn wins_against(level: Level, games: u64) -> Result<u64, Error> {
    let rules = Rules::load("party", Some(2), &[])?;
    let score = contest(&rules, &mut [&mut Leader, &mut Computer::new(level)], games, 1)?;
    Ok(score.wins[0])
}

fn main() -> Result<(), Error> {
    println!("The bot won {} of 10,000 games of party against normal.", wins_against(Level::Normal, 10_000)?);
    Ok(())
}

#[test]
fn it_holds_its_own_against_normal_and_beats_random() -> Result<(), Error> {
    assert!(wins_against(Level::Normal, 2000)? > 900);
    assert!(wins_against(Level::Random, 2000)? > 1200);
    Ok(())
}
