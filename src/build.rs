//! Marks learned odds with the code that made them, and gives the Windows programs their icon and version.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    println!("cargo::rustc-env=LEARNING_METHOD={:016x}", hash_of(&["src/rules", "src/engine", "src/ai"])?);
    println!("cargo::rerun-if-changed=img/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon("img/icon.ico")
            .set("ProductName", "Flying Chess 飞行棋")
            .set("FileDescription", "Flying Chess 飞行棋")
            .compile()?;
    }
    Ok(())
}

fn hash_of(folders: &[&str]) -> std::io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths: Vec<PathBuf> =
            std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            std::fs::read(path)?.hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}
