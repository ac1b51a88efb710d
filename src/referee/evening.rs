//! The score of the games that the same players have had in a row.

use crate::game::{Game, Seats};
use crate::rules::Colour;

/// Someone with a name is the same player in any colour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Who {
    Named(String),
    Unnamed(Colour),
}

impl Who {
    fn at(game: &Game, colour: Colour) -> Self {
        Self::among(game.seats(), colour)
    }

    fn among(seats: &Seats, colour: Colour) -> Self {
        seats[colour].name.clone().map_or(Self::Unnamed(colour), Self::Named)
    }
}

#[derive(Default)]
pub(super) struct Evening {
    company: Vec<Who>,
    /// Each game's id, with its winners.
    results: Vec<(u64, Vec<Who>)>,
    /// The id of the game that is being played. One that arrives finished was not played this evening.
    in_progress: Option<u64>,
}

impl Evening {
    pub fn follow(&mut self, game: &Game) {
        let is_known = self.in_progress == Some(game.id());
        if game.is_over() && is_known {
            let winners = game.position().winners(game.rules());
            self.results.push((game.id(), winners.into_iter().map(|colour| Who::at(game, colour)).collect()));
            self.in_progress = None;
        } else if !game.is_over() && !is_known {
            let company = company_of(game);
            // The winning move may have been taken back.
            self.results.retain(|&(id, _)| id != game.id() && company == self.company);
            (self.company, self.in_progress) = (company, Some(game.id()));
        }
    }

    /// A player keeps their wins under a new name.
    pub fn rename(&mut self, colour: Colour, before: &Seats, game: &Game) {
        let winners = self.results.iter_mut().flat_map(|(_, winners)| winners);
        winners
            .filter(|who| **who == Who::among(before, colour))
            .for_each(|who| *who = Who::at(game, colour));
        self.company = company_of(game);
    }

    /// Empty for a game between other people.
    fn results_for(&self, game: &Game) -> &[(u64, Vec<Who>)] {
        if !self.results.is_empty() && company_of(game) == self.company { &self.results } else { &[] }
    }

    pub fn games(&self, game: &Game) -> usize {
        self.results_for(game).len()
    }

    pub fn wins(&self, game: &Game, colour: Colour) -> usize {
        self.results_for(game).iter().filter(|(_, winners)| winners.contains(&Who::at(game, colour))).count()
    }
}

fn company_of(game: &Game) -> Vec<Who> {
    let mut company: Vec<Who> = game.rules().colours().iter().map(|&colour| Who::at(game, colour)).collect();
    company.sort();
    company
}
