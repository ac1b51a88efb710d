//! A picture that is put together from several files. Its name says how, as in `fox-glad in blue with hat-crown`.

use super::{Kind, Photo, Present, Rgb, Sprite, paint_of};
use crate::rules::Colour;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// By colour: the light, main and dark paint of a helmet. The files have red's.
pub(super) const HELMETS: [[&str; 3]; 4] = [
    ["#FF6A55", "#E23C32", "#B92826"],
    ["#FFE572", "#FFCF33", "#F0A61C"],
    ["#5590F7", "#2F62D6", "#2249AE"],
    ["#66D98B", "#3DB96B", "#279552"],
];
const PHOTO_FRAME: Sprite = Sprite("photo-frame");

/// Left, top, width and height.
type Area = [i16; 4];

const WHOLE: Area = [0, 0, 64, 64];
/// A hat's file has this view, which leaves room round a pilot.
const HATTED: Area = [-6, -12, 76, 76];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Costume {
    base: Sprite,
    photo: Option<Photo>,
    colour: Option<Colour>,
    presents: Vec<Present>,
    /// It is a part of something, made into a picture of its own.
    is_alone: bool,
}

impl Costume {
    pub fn of(base: Sprite) -> Self {
        Self { base, photo: None, colour: None, presents: Vec::new(), is_alone: false }
    }

    pub fn of_photo(photo: Photo) -> Self {
        Self { photo: Some(photo), ..Self::of(PHOTO_FRAME) }
    }

    pub fn painted(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn with(self, presents: impl IntoIterator<Item = Present>) -> Self {
        Self { presents: presents.into_iter().collect(), ..self }
    }

    pub fn alone(self) -> Self {
        Self { is_alone: true, ..self }
    }

    /// A phone may ask for any name, and each that is found is kept. So only one that the game makes is found.
    pub fn named(name: &str) -> Option<Self> {
        let (base, rest) = name.split_once(' ')?;
        let mut costume = Self::of(Sprite::of_file(base)?);
        let mut words = rest.split(' ');
        while let Some(word) = words.next() {
            match word {
                "of" => costume.photo = Some(Photo::with_id(words.next()?.parse().ok()?)?),
                "in" => costume.colour = Some(words.next()?.parse().ok()?),
                "with" => costume.presents.push(words.next()?.parse().ok()?),
                _ => costume.is_alone = true,
            }
        }
        (costume.is_made() && costume.to_string() == name).then_some(costume)
    }

    fn is_made(&self) -> bool {
        let kinds: Vec<Kind> = self.presents.iter().map(|present| present.kind()).collect();
        let is_portrait = self.base.is_pilot() || self.base == PHOTO_FRAME;
        let fits = match kinds[..] {
            [] => true,
            [Kind::Plane] => Colour::FOUR.map(Sprite::plane).contains(&self.base),
            [Kind::Hat] | [Kind::Sticker] | [Kind::Hat, Kind::Sticker] => is_portrait,
            _ => false,
        };
        fits && (kinds.is_empty() || !self.is_alone) && self.photo.is_some() == (self.base == PHOTO_FRAME)
    }

    pub fn sprite(&self) -> Sprite {
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let (name, mut names) = (self.to_string(), NAMES.lock().unwrap_or_else(PoisonError::into_inner));
        let kept = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
        names.insert(kept);
        Sprite(kept)
    }

    pub fn svg(&self) -> String {
        if self.is_alone {
            return self.by_itself();
        }
        let paints = HELMETS[0].into_iter().zip(HELMETS[self.colour.unwrap_or(Colour::Red).index()]);
        let base = paints.fold(placed(self.base, WHOLE), |svg, (red, own)| svg.replace(red, own));
        let (mut body, mut view) = (self.photo.map(round).unwrap_or_default() + &base, WHOLE);
        for present in &self.presents {
            let area = match present.kind() {
                Kind::Hat if self.photo.is_some() => {
                    // It sits higher, so that it leaves her eyes in sight.
                    view = [-9, -19, 83, 83];
                    [-6, -19, 76, 76]
                }
                Kind::Hat => {
                    view = HATTED;
                    HATTED
                }
                Kind::Plane => {
                    let wings = Sprite::of_file(&format!("{present}-wings")).map(|it| placed(it, WHOLE));
                    body = body.replace("<!--wings-->", &wings.unwrap_or_default());
                    WHOLE
                }
                Kind::Sticker | Kind::Trail | Kind::Die => [3, 42, 22, 22],
            };
            body += &placed(present.motif(), area);
        }
        document(view, &body)
    }

    fn by_itself(&self) -> String {
        let copies = |areas: &[Area]| areas.iter().map(|&area| placed(self.base, area)).collect::<String>();
        match self.base.0.parse().map(Present::kind) {
            Ok(Kind::Hat) => document([-2, -21, 68, 68], &copies(&[HATTED])),
            Ok(Kind::Trail) => {
                document(WHOLE, &copies(&[[1, 45, 16, 16], [10, 28, 24, 24], [27, 3, 36, 36]]))
            }
            Ok(Kind::Die) => {
                let pips = [(10, 9), (38, 9), (24, 23), (10, 37), (38, 37)].map(|(x, y)| [x, y, 16, 16]);
                document(WHOLE, &(cube(paint_of(self.colour.unwrap_or(Colour::Red))) + &copies(&pips)))
            }
            Err(_) if self.base == Sprite::BOX => {
                document(WHOLE, &(copies(&[WHOLE]) + &placed(Sprite::BOX_LID, WHOLE)))
            }
            Err(_) if self.base.is_postcard() => {
                let card = |y: i16, fill: &str| {
                    format!(r#"<rect x="-12" y="{y}" width="324" height="224" rx="12" {fill}/>"#)
                };
                let frame = card(-6, r##"fill="#3b2a1e" opacity=".25""##)
                    + &card(-12, r##"fill="#fff" stroke="#d9c7a6" stroke-width="2""##);
                document([-15, -65, 330, 330], &(frame + &copies(&[[0, 0, 300, 200]])))
            }
            Ok(Kind::Plane | Kind::Sticker) | Err(_) => self.base.file().to_owned(),
        }
    }
}

impl Sprite {
    pub fn photo(self) -> Option<Photo> {
        Costume::named(self.0)?.photo
    }
}

impl fmt::Display for Costume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.base.0)?;
        self.photo.iter().try_for_each(|photo| write!(f, " of {}", photo.id()))?;
        self.colour.iter().try_for_each(|colour| write!(f, " in {colour}"))?;
        self.presents.iter().try_for_each(|present| write!(f, " with {present}"))?;
        f.write_str(if self.is_alone { " alone" } else { "" })
    }
}

fn document([x, y, width, height]: Area, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}">{body}</svg>"#)
}

fn placed(sprite: Sprite, [x, y, width, height]: Area) -> String {
    sprite.file().replacen("<svg ", &format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" "#), 1)
}

/// Where the photo's frame has its hole.
fn round(photo: Photo) -> String {
    let data = BASE64_STANDARD.encode(photo.jpeg());
    format!(
        r#"<clipPath id="photo"><circle cx="32" cy="33" r="22"/></clipPath>
        <image x="10" y="11" width="44" height="44" clip-path="url(#photo)" href="data:image/jpeg;base64,{data}"/>"#
    )
}

fn cube(paint: Rgb) -> String {
    let (side, edge) = (paint.mixed(Rgb::INK, 0.3), paint.mixed(Rgb::INK, 0.72));
    format!(
        r#"<rect x="4" y="3" width="56" height="58" rx="13" fill="{side}" stroke="{edge}" stroke-width="2.5"/>
        <rect x="5.5" y="4.5" width="53" height="52" rx="12" fill="{paint}"/>"#
    )
}
