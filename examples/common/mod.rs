//! What the coach's tuner and benchmark share.

use std::io::{IsTerminal, stderr};
use std::str::FromStr;
use std::time::Instant;

/// The value after this flag on the command line.
pub fn option<T: FromStr>(flag: &str) -> Result<Option<T>, String> {
    let mut rest = std::env::args().skip_while(|argument| argument != flag);
    let value = rest.next().map(|_| rest.next().and_then(|value| value.parse().ok()));
    value.map(|value| value.ok_or(format!("{flag} needs a valid value"))).transpose()
}

/// Refuses a command line with flags other than these, each of which takes a value.
pub fn allow_only(flags: &[&str]) -> Result<(), String> {
    match std::env::args().skip(1).step_by(2).find(|flag| !flags.contains(&flag.as_str())) {
        Some(flag) => Err(format!("unknown option {flag}; the options are {}", flags.join(" "))),
        None => Ok(()),
    }
}

/// Shows a bar, the time left and a note: in place on a terminal, else a line at a time.
pub fn show_progress(began: Instant, done: f64, note: &str) {
    let left = began.elapsed().as_secs_f64() * (1.0 - done).max(0.0) / done;
    let bar = "#".repeat((done * 20.0) as usize);
    let end = if stderr().is_terminal() && done < 1.0 { "\x1b[K\r" } else { "\n" };
    eprint!("[{bar:<20}] {left:5.0} s left  {note}{end}");
}
