//! Reads a photo or a drawing the right way up, and cuts a small square out of it.

use crate::error::{Error, Result, error};
use eframe::egui::Rect;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};
use std::path::Path;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

const MOST_MEGABYTES: u64 = 60;
const MOST_MEGAPIXELS: u64 = 65;
/// What the decoded picture may take.
const MOST_MEMORY: u64 = 260 << 20;
/// The longer side of what is shown for cropping.
const PREVIEW: u32 = 1600;
/// The side of what is kept.
const KEPT: u32 = 256;
const QUALITY: u8 = 80;

/// Those that are read come first. The others are told apart from boards and lists, to be explained.
pub(in crate::ui) const EXTENSIONS: [&str; 12] =
    ["jpg", "jpeg", "jfif", "png", "webp", "heic", "heif", "avif", "gif", "bmp", "tif", "tiff"];

pub(in crate::ui) fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// It has only pixels, so nothing of the file's metadata can be kept.
pub(in crate::ui) fn read(path: &Path) -> Result<RgbImage> {
    decode(path).map_err(|error| error.in_file(path))
}

fn decode(path: &Path) -> Result<RgbImage> {
    let io = |cause: std::io::Error| Error::io(&cause);
    let too_large =
        || error!(OverLimit, "error-photo-large", megabytes = MOST_MEGABYTES, megapixels = MOST_MEGAPIXELS);
    let explain = |cause: ImageError| {
        if let ImageError::Limits(_) = cause { too_large() } else { damaged() }
    };
    let metadata = path.metadata().map_err(io)?;
    if !metadata.is_file() {
        return Err(error!(Malformed, "error-photo-kind"));
    }
    if metadata.len() > MOST_MEGABYTES << 20 {
        return Err(too_large());
    }
    // Chat programs rename pictures, so the contents say what it is.
    let file = std::io::BufReader::new(std::fs::File::open(path).map_err(io)?);
    let reader = ImageReader::new(file).with_guessed_format().map_err(io)?;
    if !matches!(reader.format(), Some(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) {
        return Err(error!(Malformed, "error-photo-kind"));
    }
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
        || decoder.total_bytes() > MOST_MEMORY
    {
        return Err(too_large());
    }
    let orientation = decoder.orientation().map_err(explain)?;
    let mut picture = if is_jpeg {
        drop(decoder);
        whole_jpeg(&std::fs::read(path).map_err(io)?, width.max(height)).ok_or_else(damaged)?.into()
    } else {
        DynamicImage::from_decoder(decoder).map_err(explain)?
    };
    if picture.width().max(picture.height()) > PREVIEW {
        picture = picture.thumbnail(PREVIEW, PREVIEW);
    }
    picture.apply_orientation(orientation);
    Ok(on_white(&picture.into_rgba8()))
}

fn damaged() -> Error {
    error!(Malformed, "error-photo-damaged")
}

/// `image` would pad a file that is cut short with grey, and decode a large one at its full size.
fn whole_jpeg(bytes: &[u8], longer_side: u32) -> Option<RgbImage> {
    let scale = match longer_side / PREVIEW {
        ..2 => None,
        2..4 => Some(JpegScale::Half),
        _ => Some(JpegScale::Quarter),
    };
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX).jpeg_set_scale(scale);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    // Both modes refuse an early end. Incremental forgives more, but would hold a progressive file twice.
    if decoder.buffers_all_coefficients()? {
        decoder.set_options(decoder.options().set_strict_mode(true));
    } else {
        decoder.set_incremental_mode(true);
    }
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.output_dimensions()?;
    RgbImage::from_raw(width as u32, height as u32, pixels)
}

/// A drawing may have no background.
fn on_white(picture: &image::RgbaImage) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u16::from);
        Rgb([red, green, blue].map(|part| (255 - (255 - part) * alpha / 255) as u8))
    })
}

/// `square` is in the picture's pixels.
pub(in crate::ui) fn crop(picture: &RgbImage, square: Rect) -> Result<Vec<u8>> {
    let side = (square.width() as u32).max(1);
    let part = imageops::crop_imm(picture, square.left() as u32, square.top() as u32, side, side);
    let (small, mut jpeg) = (imageops::resize(&*part, KEPT, KEPT, FilterType::Triangle), Vec::new());
    let encoded = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&small);
    encoded.map(|()| jpeg).map_err(|_| damaged())
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::ImageEncoder;
    use std::io::Cursor;

    /// Red on the left, and blue on the right.
    fn halves() -> RgbImage {
        RgbImage::from_fn(400, 200, |x, y| {
            Rgb(if x < 200 { [255, (x * y) as u8 % 16, 0] } else { [0, 0, 255] })
        })
    }

    fn saved(format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        halves().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn read_as(name: &str, bytes: &[u8]) -> std::result::Result<RgbImage, &'static str> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        read(&folder.path().join(name)).map_err(|error| error.key())
    }

    #[test]
    fn each_kind_is_read_under_any_name_and_refused_when_it_is_cut_short() {
        for bytes in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].map(saved) {
            assert_eq!(read_as("照片.HEIC", &bytes).unwrap().dimensions(), (400, 200));
            assert_eq!(
                read_as("a.jpg", &[&bytes, &b"a phone's own trailer"[..]].concat()).unwrap().width(),
                400
            );
            for end in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
                assert_eq!(
                    read_as("a.jpg", &bytes[..end]).err(),
                    Some("error-photo-damaged"),
                    "{end} of {}",
                    bytes.len()
                );
            }
        }
    }

    #[test]
    fn other_kinds_and_huge_pictures_are_explained() {
        for bytes in [&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], b"GIF89a", b"", b"format = 1"] {
            assert_eq!(read_as("a.jpg", bytes).err(), Some("error-photo-kind"));
        }
        let mut huge = saved(ImageFormat::Jpeg);
        let header = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        huge[header + 5..header + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
        assert_eq!(read_as("a.jpg", &huge).err(), Some("error-photo-large"));
    }

    #[test]
    fn a_photo_is_turned_upright_and_its_crop_has_no_metadata() {
        let turned_right = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0our street";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(turned_right.into()).unwrap();
        encoder.encode_image(&halves()).unwrap();
        let upright = read_as("a.jpg", &bytes).unwrap();
        let kept = crop(&upright, Rect::from_x_y_ranges(0.0..=200.0, 200.0..=400.0)).unwrap();
        let small = image::load_from_memory(&kept).unwrap().into_rgb8();
        assert!(
            upright.dimensions() == (200, 400) && small.width() == KEPT && small.get_pixel(9, 99)[2] > 240
        );
        assert!(!kept.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"stre"));
    }
}
