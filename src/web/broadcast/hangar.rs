//! A hangar, for the phone that has asked for it.

use crate::picture::{Kind, Outfit, Sprite};
use crate::present::{AlbumPage, Hangar, Keepsake, Shelved};
use crate::referee::Referee;
use crate::text::{Language, say};
use crate::web::messages::{self as page, ToPage};
use crate::web::request::{Deed, HangarVisit};

/// The computer shows them all.
const MOST_ALBUM_PAGES: usize = 30;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "hangar-open", "hangar-wear", "hangar-later", "hangar-done", "hangar-wardrobe", "hangar-stickers", "hangar-postcards",
    "hangar-badges", "hangar-album", "hangar-no-stickers", "hangar-album-empty",  "photo-at-computer",
];

pub(super) fn keepsake(Keepsake { picture, name }: Keepsake) -> page::Keepsake {
    page::Keepsake { image: picture.name(), name }
}

pub(in crate::web) fn hangar(
    referee: &mut Referee,
    visit: &HangarVisit,
    language: Language,
) -> Option<ToPage> {
    let owner = visit.owner.parse().ok()?;
    let (album, view) = (referee.album(owner), referee.view());
    let hangar = Hangar::of(view, owner, language)?;
    let looks = |outfit: Outfit| page::Looks {
        portrait: hangar.portrait(outfit).name(),
        plane: outfit.plane(hangar.colour).name(),
        trail: outfit.worn(Kind::Trail).map(|trail| trail.motif().name()),
        die: outfit.worn(Kind::Die).map(|die| die.picture(hangar.colour)).map(Sprite::name),
    };
    let shelved = |it: Shelved| page::Shelved {
        present: it.present.word(),
        keepsake: keepsake(it.keepsake),
        is_owned: it.is_owned,
        is_worn: it.is_worn,
    };
    let earned = |it: Keepsake, is_owned: bool| page::Earned { keepsake: keepsake(it), is_owned };
    let album_page = |AlbumPage { title, pilots, .. }: AlbumPage| page::AlbumPage {
        title,
        pilots: pilots.into_iter().map(|(place, colour, pilot)| (place, colour, keepsake(pilot))).collect(),
    };
    let pages = album
        .iter()
        .take(MOST_ALBUM_PAGES)
        .map(|it| album_page(AlbumPage::of(it, view.household(), language)));
    let unwrapped = visit.present.filter(|_| visit.deed == Some(Deed::Unwrap)).and_then(|present| {
        let it = hangar.unwrapped(present)?;
        Some(page::Unwrapped {
            present: present.word(),
            spoken: it.spoken(language),
            looks: looks(it.outfit),
            keepsake: keepsake(it.keepsake),
            extras: it.extras.into_iter().map(keepsake).collect(),
        })
    });
    let stickers = hangar.stickers().into_iter();
    Some(ToPage::Hangar(Box::new(page::Hangar {
        owner: owner.to_string(),
        title: hangar.title(),
        colour: hangar.colour,
        looks: looks(hangar.collection.outfit),
        wrapped: hangar.collection.wrapped().map(|present| present.word()).collect(),
        shelves: Kind::ALL
            .iter()
            .map(|&kind| hangar.shelf(kind).into_iter().map(shelved).collect())
            .collect(),
        stickers: stickers
            .map(|(present, it, spot)| page::Sticker {
                present: present.word(),
                keepsake: keepsake(it),
                spot,
            })
            .collect(),
        postcards: hangar.postcards().into_iter().map(|it| earned(it.keepsake, it.is_owned)).collect(),
        badges: hangar.badges().into_iter().map(|it| earned(it.keepsake, it.is_earned)).collect(),
        album: hangar.collection.is_complete().then(|| pages.collect()),
        unwrapped,
        words: WORDS.iter().map(|&key| (key, say!(language, key))).collect(),
    })))
}
