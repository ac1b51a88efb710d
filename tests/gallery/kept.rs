//! The small pictures that are kept in the repository, and the comparison with them.

use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use std::path::Path;

/// Graphics libraries round differently, so only a clear change of colour counts.
const CLEAR_CHANGE: u8 = 32;
/// Fewer than one changed letter makes.
const MOST_CHANGED_PIXELS: usize = 4;

fn open(path: &Path) -> Result<RgbImage, String> {
    image::open(path)
        .map(image::DynamicImage::into_rgb8)
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Half the size and fewer colours, which compresses well.
fn small(path: &Path) -> Result<RgbImage, String> {
    let whole = open(path)?;
    let mut small = resize(&whole, whole.width() / 2, whole.height() / 2, FilterType::Triangle);
    for channel in small.iter_mut() {
        *channel |= 0b1111;
    }
    Ok(small)
}

pub fn keep(drawn: &Path, kept: &Path) -> Result<(), String> {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let file = std::fs::File::create(kept).map_err(|cause| cause.to_string())?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    small(drawn)?.write_with_encoder(encoder).map_err(|cause| cause.to_string())
}

/// A picture that differs is written again beside the drawn one, with the changes marked.
pub fn compare(drawn: &Path, kept: &Path) -> Result<(), String> {
    let (mut now, before) = (small(drawn)?, open(kept)?);
    if now.dimensions() != before.dimensions() {
        return Err("its size has changed".to_owned());
    }
    let mut changed = 0;
    for (now, before) in now.pixels_mut().zip(before.pixels()) {
        if (0..3).any(|channel| now[channel].abs_diff(before[channel]) >= CLEAR_CHANGE) {
            *now = Rgb([255, 0, 255]);
            changed += 1;
        }
    }
    if changed <= MOST_CHANGED_PIXELS {
        return Ok(());
    }
    let marked = drawn.with_extension("changes.png");
    now.save(&marked).map_err(|cause| cause.to_string())?;
    Err(format!("{changed} pixels differ; see {}, and if that is meant, add --keep", marked.display()))
}
