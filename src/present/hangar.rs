//! Someone's hangar, a present as it is unwrapped, and the tour's line of postcards, worded for any screen.

use crate::game::Badge;
use crate::household::{Collection, Gift, Household, Owner, Person, Snapshot, Spot};
use crate::picture::{Face, Kind, Mood, Outfit, Pilot, Present, Sprite};
use crate::referee::View;
use crate::rules::{Colour, Stop};
use crate::text::{Language, say};

pub(crate) struct Hangar<'a> {
    pub owner: Owner,
    pub name: String,
    pub colour: Colour,
    pub collection: &'a Collection,
    face: Face,
    household: &'a Household,
    language: Language,
}

/// A picture with its name.
#[derive(Clone)]
pub(crate) struct Keepsake {
    pub picture: Sprite,
    pub name: String,
}

pub(crate) struct Shelved {
    pub present: Present,
    /// One that is still to come is shown as an outline, and keeps its name a secret.
    pub keepsake: Keepsake,
    pub is_owned: bool,
    pub is_worn: bool,
}

pub(crate) struct Unwrapped {
    pub keepsake: Keepsake,
    /// The owner and their plane, with it on.
    pub outfit: Outfit,
    /// The postcard and the badges that came with it.
    pub extras: Vec<Keepsake>,
}

pub(crate) struct Postcard {
    pub stop: Stop,
    pub keepsake: Keepsake,
    pub is_owned: bool,
    /// Why it cannot be flown to yet.
    pub hindrance: Option<String>,
}

pub(crate) struct BadgeCard {
    pub keepsake: Keepsake,
    pub how: String,
    pub is_earned: bool,
}

pub(crate) struct AlbumPage {
    pub title: String,
    pub postcard: Option<Sprite>,
    /// Each with their place and their colour, the best first.
    pub pilots: Vec<(usize, Colour, Keepsake)>,
}

/// The whole tour, as those `travellers` have it.
pub(crate) fn postcards(household: &Household, travellers: &[Owner], language: Language) -> Vec<Postcard> {
    let name = |stop: Stop| language.label(&stop.board().name).to_owned();
    let postcard = |&stop: &Stop| Postcard {
        stop,
        keepsake: Keepsake::postcard(stop, language),
        is_owned: household.has_postcard(stop, travellers),
        hindrance: stop
            .previous()
            .filter(|_| !household.may_fly_to(stop, travellers))
            .map(|before| say!(language, "tour-not-yet", stop = name(stop), before = name(before))),
    };
    Stop::ALL.iter().map(postcard).collect()
}

impl Keepsake {
    pub fn postcard(stop: Stop, language: Language) -> Self {
        Self { picture: Sprite::postcard(stop), name: language.label(&stop.board().name).to_owned() }
    }
}

impl BadgeCard {
    /// Those that have been earned come first.
    pub fn all_of(person: &Person, language: Language) -> Vec<Self> {
        let mut all: Vec<Self> =
            Badge::ALL.iter().map(|&it| Self::of(it, person.has_badge(it), language)).collect();
        all.sort_by_key(|badge| !badge.is_earned);
        all
    }

    fn of(badge: Badge, is_earned: bool, language: Language) -> Self {
        let keepsake =
            Keepsake { picture: Sprite::badge(badge), name: say!(language, &format!("badge-{badge}")) };
        Self { keepsake, how: say!(language, &format!("badge-{badge}-how")), is_earned }
    }
}

impl<'a> Hangar<'a> {
    /// None if that person is no more.
    pub fn of(view: View<'a>, owner: Owner, language: Language) -> Option<Self> {
        let household = view.household();
        let (name, pilot, usual) = match owner {
            Owner::Person(id) => household.person(id).map(|it| (it.name.clone(), it.pilot, it.colour))?,
            Owner::Guest(pilot) => {
                let usual = Colour::FOUR.into_iter().find(|&colour| Pilot::usual_for(colour) == pilot);
                (say!(language, &format!("pilot-{pilot}")), pilot, usual.unwrap_or(Colour::Red))
            }
        };
        let colours = view.game().rules().colours().iter();
        let colour =
            colours.copied().find(|&colour| view.owners_at(colour).contains(&owner)).unwrap_or(usual);
        let collection = household.collection(owner);
        Some(Self { owner, name, colour, collection, face: Face::Person(pilot), household, language })
    }

    pub fn title(&self) -> String {
        say!(self.language, "hangar-of", who = self.name)
    }

    pub fn portrait(&self, outfit: Outfit) -> Sprite {
        self.face.dressed(outfit, self.colour, Mood::Glad)
    }

    fn keepsake(&self, present: Present) -> Keepsake {
        Keepsake {
            picture: present.picture(self.colour),
            name: say!(self.language, &format!("present-{present}")),
        }
    }

    /// Every present of that kind, with those that they have first.
    pub fn shelf(&self, kind: Kind) -> Vec<Shelved> {
        let opened = self.collection.gifts.iter().filter(|gift| gift.is_opened).map(|gift| gift.present);
        let to_come = Present::ALL.iter().copied().filter(|&present| !self.collection.has_opened(present));
        let shelved = |present: Present| {
            let (mut keepsake, is_owned) = (self.keepsake(present), self.collection.has_opened(present));
            if !is_owned {
                keepsake.name = say!(self.language, "hangar-to-come");
            }
            Shelved { present, keepsake, is_owned, is_worn: self.collection.outfit.wears(present) }
        };
        opened.chain(to_come).filter(|present| present.kind() == kind).map(shelved).collect()
    }

    /// One that has not been moved yet lies in a row along the bottom.
    pub fn stickers(&self) -> Vec<(Present, Keepsake, Spot)> {
        let is_sticker = |gift: &&Gift| gift.is_opened && gift.present.kind() == Kind::Sticker;
        let placed = |(gift, index): (&Gift, u16)| {
            let first_spot = [80 + index % 8 * 120, 880 - index / 8 * 190];
            (gift.present, self.keepsake(gift.present), gift.spot.unwrap_or(first_spot))
        };
        self.collection.gifts.iter().filter(is_sticker).zip(0..).map(placed).collect()
    }

    pub fn postcards(&self) -> Vec<Postcard> {
        postcards(self.household, &[self.owner], self.language)
    }

    fn person(&self) -> Option<&'a Person> {
        if let Owner::Person(id) = self.owner { self.household.person(id) } else { None }
    }

    /// A guest earns none.
    pub fn badges(&self) -> Vec<BadgeCard> {
        self.person().map(|person| BadgeCard::all_of(person, self.language)).unwrap_or_default()
    }

    /// None unless it is theirs.
    pub fn unwrapped(&self, present: Present) -> Option<Unwrapped> {
        let (game, language) = (self.collection.gift(present)?.game, self.language);
        let stops = self.collection.postcards.iter().filter(|&(_, &first)| Some(first) == game);
        let postcard = |(&stop, _): (&Stop, _)| Keepsake {
            picture: Sprite::postcard(stop),
            name: say!(language, "tour-postcard", stop = language.label(&stop.board().name)),
        };
        let badges =
            self.person().zip(game).map(|(person, game)| person.badges_earned_in(game)).unwrap_or_default();
        let badge = |badge: Badge| {
            let Keepsake { picture, name } = BadgeCard::of(badge, true, language).keepsake;
            Keepsake { picture, name: say!(language, "hangar-new-badge", badge = name) }
        };
        Some(Unwrapped {
            keepsake: self.keepsake(present),
            outfit: self.collection.outfit.with(present),
            extras: stops.map(postcard).chain(badges.into_iter().map(badge)).collect(),
        })
    }
}

impl Unwrapped {
    pub fn spoken(&self, language: Language) -> String {
        language.all([&self.keepsake].into_iter().chain(&self.extras).map(|it| &it.name))
    }
}

impl AlbumPage {
    pub fn of(snapshot: &Snapshot, household: &Household, language: Language) -> Self {
        let is_kept = |picture: &Sprite| {
            let photos = household.collections.values().filter_map(|collection| collection.outfit.photo);
            picture.photo().is_none_or(|shown| photos.into_iter().any(|photo| photo == shown))
        };
        let pilots = snapshot.pilots.iter().filter_map(|posed| {
            let picture = posed.portraits.iter().filter_map(|name| Sprite::named(name)).find(is_kept)?;
            let name = posed.name.clone().unwrap_or_else(|| language.colour(posed.colour));
            Some((posed.place, posed.colour, Keepsake { picture, name }))
        });
        Self {
            title: language.label(&snapshot.board()).to_owned(),
            postcard: snapshot.stop.map(Sprite::postcard),
            pilots: pilots.collect(),
        }
    }
}
