//! Keeps the first frame's pictures for the next start, since reading them is far quicker than drawing them.

use crate::files;
use eframe::egui::{ColorImage, Context, Id};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

/// It is followed by a checksum of the rest, and then each picture's key, length and pixels.
const HEADING: &[u8] = b"Flying Chess pictures, format 1\n";

#[derive(Clone, Default)]
pub(super) struct PictureCache {
    path: PathBuf,
    file: Arc<Vec<u8>>,
    /// Where each picture's pixels lie in the file.
    kept: FxHashMap<u64, Range<usize>>,
    shown: FxHashMap<u64, ColorImage>,
}

impl PictureCache {
    /// A file that is missing or damaged is no loss.
    pub fn open(path: PathBuf) -> Self {
        let file = files::read_bytes(&path).unwrap_or_default();
        Self { kept: index(&file).unwrap_or_default(), file: Arc::new(file), path, ..Self::default() }
    }

    /// Until [`Self::put_away`], that context's pictures go through it.
    pub fn lend(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn get_or_draw(
        ctx: &Context,
        svg: &str,
        size: [u32; 2],
        draw: impl FnOnce() -> ColorImage,
    ) -> ColorImage {
        let Some(mut cache) = ctx.data_mut(|data| data.remove_temp::<Self>(Id::NULL)) else { return draw() };
        let (key, size) = (FxBuildHasher.hash_one((svg, size)), size.map(|side| side as usize));
        let pixels = cache.kept.get(&key).map(|range| &cache.file[range.clone()]);
        let image = match pixels.filter(|pixels| pixels.len() == 4 * size[0] * size[1]) {
            Some(pixels) => ColorImage::from_rgba_premultiplied(size, pixels),
            None => draw(),
        };
        cache.shown.insert(key, image.clone());
        cache.lend(ctx);
        image
    }

    /// Writes what has been shown on another thread, unless the file has it all already.
    pub fn put_away(ctx: &Context) -> Option<std::thread::JoinHandle<()>> {
        let cache = ctx.data_mut(|data| data.remove_temp::<Self>(Id::NULL))?;
        let is_current = cache.shown.keys().all(|key| cache.kept.contains_key(key));
        (!is_current).then(|| std::thread::spawn(move || cache.write()))
    }

    fn write(&self) {
        let mut body = Vec::new();
        for (key, image) in &self.shown {
            body.extend(key.to_le_bytes());
            body.extend((4 * image.pixels().len() as u64).to_le_bytes());
            body.extend(image.pixels().iter().flat_map(|pixel| pixel.to_array()));
        }
        let file = [HEADING, &FxBuildHasher.hash_one(&body[..]).to_le_bytes(), &body].concat();
        if file.len() as u64 <= files::MAX_BYTES {
            let _ = files::write_own(&self.path, file);
        }
    }
}

fn index(file: &[u8]) -> Option<FxHashMap<u64, Range<usize>>> {
    let number_at = |at: usize| Some(u64::from_le_bytes(*file.get(at..)?.first_chunk()?));
    let mut at = HEADING.len() + 8;
    if !file.starts_with(HEADING) || number_at(HEADING.len())? != FxBuildHasher.hash_one(&file[at..]) {
        return None;
    }
    let mut kept = FxHashMap::default();
    while at < file.len() {
        let start = at + 16;
        let end = start.checked_add(number_at(at + 8)?.try_into().ok()?).filter(|&end| end <= file.len())?;
        kept.insert(number_at(at)?, start..end);
        at = end;
    }
    Some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::Color32;

    /// One start of the program, which would draw that picture in that colour. Gives the colour shown.
    fn start(path: &std::path::Path, svg: &str, colour: Color32) -> Color32 {
        let ctx = Context::default();
        PictureCache::open(path.to_owned()).lend(&ctx);
        let image = PictureCache::get_or_draw(&ctx, svg, [3, 2], || ColorImage::filled([3, 2], colour));
        PictureCache::put_away(&ctx).into_iter().for_each(|writing| writing.join().unwrap());
        image.pixels()[5]
    }

    #[test]
    fn a_picture_is_drawn_again_only_if_it_has_changed_or_the_file_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pictures.cache");
        assert_eq!(start(&path, "one", Color32::RED), Color32::RED);
        assert_eq!(start(&path, "one", Color32::BLUE), Color32::RED);
        assert_eq!(start(&path, "other", Color32::BLUE), Color32::BLUE);
        let whole = std::fs::read(&path).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 1;
            assert!(index(&changed).is_none() && index(&whole[..at]).is_none(), "{at}");
        }
    }
}
