//! Flying Chess in the terminal.

fn main() -> std::process::ExitCode {
    flying_chess::programs::terminal()
}
