//! Gives the Windows programs their icon and version.

fn main() -> std::io::Result<()> {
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
