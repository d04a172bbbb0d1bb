//! On Windows, a program that is opened from Explorer gets a window which closes as soon as it ends.

use super::terminal::Terminal;
use crate::message::Message;

/// Whether the console was made for this process alone, and not for a shell that started it.
#[cfg(windows)]
pub fn has_own_window() -> bool {
    use std::io::IsTerminal;

    let mut processes = [0; 2];
    // SAFETY: the function writes at most as many ids as the buffer is said to hold.
    let count = unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && std::io::stdin().is_terminal()
}

#[cfg(not(windows))]
pub fn has_own_window() -> bool {
    false
}

/// Says what kamni is, and keeps the window until Enter is pressed.
pub fn greet(terminal: &Terminal) {
    let _ = terminal.result(terminal.say(&Message::OpenedByClick));
    let _ = std::io::stdin().read_line(&mut String::new());
}
