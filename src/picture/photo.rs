//! Someone's own picture, cropped small. A portrait names it, so this program knows it by its id.

use crate::game::digest;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// It follows from the picture's contents, so a phone may keep what it has fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Photo(i64);

fn known() -> MutexGuard<'static, BTreeMap<Photo, Arc<[u8]>>> {
    static KNOWN: Mutex<BTreeMap<Photo, Arc<[u8]>>> = Mutex::new(BTreeMap::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Photo {
    pub fn of(jpeg: &[u8]) -> Self {
        let hash = digest("photo", &[jpeg]);
        let photo = Self(i64::from_le_bytes(std::array::from_fn(|index| hash[index])));
        known().entry(photo).or_insert_with(|| jpeg.into());
        photo
    }

    /// None unless this program has seen that picture.
    pub fn with_id(id: i64) -> Option<Self> {
        known().contains_key(&Self(id)).then_some(Self(id))
    }

    pub fn id(self) -> i64 {
        self.0
    }

    pub fn jpeg(self) -> Arc<[u8]> {
        known().get(&self).cloned().unwrap_or_default()
    }
}
