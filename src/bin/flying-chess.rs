//! Flying Chess in a window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    flying_chess::programs::window()
}
