use std::process::ExitCode;

fn main() -> ExitCode {
    kamni::run(std::env::args_os())
}
