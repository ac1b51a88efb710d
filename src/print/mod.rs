//! A game as one HTML file, to be printed and played on a real table.
//!
//! Every length is a share of the page's width, so the same file fills A4 and A3.

mod art;
mod board;
mod cutouts;
mod rules;
#[cfg(test)]
mod tests;

use crate::picture::{BoardMap, Look, Sprite, palette};
use crate::rules::{Label, Rules, TileKind};
use crate::text::{Language, say};
use art::Art;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const CARDS_ON_A_SHEET: usize = 20;
/// Should anything ever slip through as markup, it can neither run nor fetch.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

struct Printer<'a> {
    language: Language,
    rules: &'a Rules,
    map: BoardMap,
    art: Art,
}

pub(crate) fn page(language: Language, rules: &Rules) -> String {
    let printer = Printer { language, rules, map: board::map_of(&rules.board), art: Art::default() };
    let sheets = html! { (printer.board_sheet()) (printer.rules_sheet()) (printer.cutout_sheet()) (printer.task_sheets()) };
    let how = html! { p.how { (printer.art.icon(Sprite::PRINTER)) (say!(language, "print-how")) } };
    let page = html! {
        (DOCTYPE)
        html lang=(if language == Language::Chinese { "zh-CN" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (printer.name()) }
                style { (PreEscaped(palette::style_sheet())) (PreEscaped(include_str!("print.css"))) }
            }
            body {
                (printer.art.definitions(&sheets))
                (how)
                (sheets)
            }
        }
    };
    page.into_string()
}

impl Printer<'_> {
    fn name(&self) -> &str {
        self.language.label(self.rules.name())
    }

    fn heading(&self, picture: Sprite, title: &str, note: &str) -> Markup {
        html! { header { (self.art.icon(picture)) h2 { (title) } p { (note) } } }
    }

    fn title(&self) -> Markup {
        let board = &self.rules.board;
        html! {
            header {
                (self.art.icon(Look::of(board).finish))
                h1 { (self.name()) }
                @if let Some(about) = &board.about { p { (self.language.label(about)) } }
            }
        }
    }

    fn task_sheets(&self) -> Markup {
        let language = self.language;
        let piles = self.rules.board.painted().enumerate();
        let cards: Vec<Markup> = piles
            .flat_map(|(pile, kind)| {
                kind.tasks.iter().zip(1..).map(move |(task, number)| self.card(pile, kind, task, number))
            })
            .collect();
        html! {
            @for sheet in cards.chunks(CARDS_ON_A_SHEET) {
                section.sheet {
                    (self.heading(Sprite::SCISSORS, &say!(language, "print-cards"), &say!(language, "print-cards-how")))
                    div.cards { @for card in sheet { (card) } }
                }
            }
        }
    }

    fn card(&self, pile: usize, kind: &TileKind, task: &Label, number: usize) -> Markup {
        const TINTS: usize = 4;
        let text = self.language.label(task);
        // Chinese characters are twice as wide as small letters, and so are the widest capitals.
        let size =
            match text.chars().map(|c| if c > '\u{2e80}' || c.is_uppercase() { 2 } else { 1 }).sum::<usize>()
            {
                ..=12 => "short",
                13..=40 => "middling",
                41..=84 => "long",
                _ => "longest",
            };
        html! {
            div class={ "card tint-" (pile % TINTS) } {
                div.top { (self.art.icon(Sprite::tile(kind.picture))) span { (self.language.label(&kind.name)) } b { (number) } }
                p class=(size) dir="auto" { (text) }
            }
        }
    }
}
