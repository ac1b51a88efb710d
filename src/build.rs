//! Turns the player's guide into HTML, lists the scenery and the presents, and gives the Windows programs their icon and version.

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const GUIDE: &str = "docs/guide";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    for (language, tag) in [("zh", "zh-CN"), ("en", "en")] {
        std::fs::write(out.join(format!("guide-{language}.html")), guide(language, tag)?)?;
    }
    let mut pictures = Vec::new();
    for folder in ["img/scenery", "img/tour", "img/presents"] {
        println!("cargo::rerun-if-changed={folder}");
        pictures.extend(files_in(Path::new(folder))?);
    }
    std::fs::write(out.join("scenery.rs"), embedded(&pictures, "svg", Path::file_stem))?;
    std::fs::write(out.join("places.rs"), embedded(&pictures, "toml", |path| path.parent()?.file_name()))?;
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

fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = std::path::absolute(entry?.path())?;
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// The code for a list of names and texts.
fn embedded(files: &[PathBuf], extension: &str, name: impl Fn(&Path) -> Option<&OsStr>) -> String {
    let wanted = files.iter().filter(|path| path.extension().is_some_and(|own| own == extension));
    let entries = wanted.filter_map(|path| Some(format!("({:?}, include_str!({path:?})),", name(path)?)));
    format!("&[{}]", entries.collect::<String>())
}

/// One file with its pictures inside it, so that it opens even from within a zip.
fn guide(language: &str, tag: &str) -> std::io::Result<String> {
    let source = std::fs::read_to_string(format!("{GUIDE}/{language}.md"))?;
    let mut events: Vec<Event<'_>> = Parser::new_ext(&source, Options::ENABLE_TABLES).collect();
    for event in &mut events {
        if let Event::Start(Tag::Image { dest_url, .. }) = event {
            let picture = BASE64_STANDARD.encode(std::fs::read(format!("{GUIDE}/{dest_url}"))?);
            *dest_url = format!("data:image/webp;base64,{picture}").into();
        }
    }
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.into_iter());
    let title = source.lines().next().unwrap_or_default().trim_start_matches("# ");
    let style = std::fs::read_to_string(format!("{GUIDE}/guide.css"))?;
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<main>\n{}</main>\n</html>\n",
        with_anchors(&body)
    ))
}

/// Names each section as a repository's viewer does, so that the same links work in both.
fn with_anchors(body: &str) -> String {
    let anchored = |line: &str| match line.strip_prefix("<h2>").and_then(|rest| rest.strip_suffix("</h2>")) {
        Some(title) => format!("<h2 id=\"{}\">{title}</h2>\n", title.to_lowercase().replace(' ', "-")),
        None => format!("{line}\n"),
    };
    body.lines().map(anchored).collect()
}
