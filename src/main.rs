use std::process::ExitCode;

/// The system's allocator makes threads wait for each other as a large run grows.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    kamni::run(std::env::args_os())
}
