//! What draws the window: OpenGL, or on a Windows that has too old a one, DirectX 12.

use eframe::Renderer;
use std::process::Command;

const VARIABLE: &str = "FLYING_CHESS_RENDERER";
/// Says which files the first start has set aside, since the second will not find them.
const NOTICE: &str = "FLYING_CHESS_NOTICE";
const DIRECTX: &str = "dx12";

fn is_directx_asked_for() -> bool {
    std::env::var(VARIABLE).is_ok_and(|name| name.eq_ignore_ascii_case(DIRECTX))
}

/// With both built in, eframe's own choice would be DirectX, which is slower to start.
pub(in crate::ui) fn chosen() -> Renderer {
    #[cfg(windows)]
    if is_directx_asked_for() {
        return Renderer::Wgpu;
    }
    Renderer::Glow
}

pub(super) fn has_another() -> bool {
    cfg!(windows) && !is_directx_asked_for()
}

/// Runs the program again with DirectX. A process in which a driver has panicked is not fit to try.
pub(super) fn start_another(notice: &str) -> std::io::Result<()> {
    Command::new(std::env::current_exe()?)
        .args(std::env::args_os().skip(1))
        .env(VARIABLE, DIRECTX)
        .env(NOTICE, notice)
        .spawn()
        .map(drop)
}

pub(in crate::ui) fn notice_from_first_start() -> Option<String> {
    std::env::var(NOTICE).ok().filter(|notice| !notice.is_empty())
}
