//! A progress bar for long reads. The usual crate for it brings four more, and 4% to the first build.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

/// A run that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
const CELLS: usize = 20;

/// A reader with a bar that follows it, if standard error is a terminal. Dropping it clears the bar.
pub struct Followed<R> {
    reader: R,
    name: String,
    size: Option<u64>,
    bytes_read: u64,
    start: Instant,
    /// When the bar was last drawn.
    drawn: Option<Instant>,
}

pub fn follow<R>(reader: R, name: &str, size: Option<u64>) -> Followed<R> {
    let name = name.replace(char::is_control, " ");
    Followed { reader, name, size, bytes_read: 0, start: Instant::now(), drawn: None }
}

impl<R: Seek> Seek for Followed<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

impl<R: Read> Read for Followed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.bytes_read += count as u64;
        let taken = self.start.elapsed();
        if self.drawn.map_or(taken > PATIENCE, |drawn| drawn.elapsed() > BETWEEN_DRAWINGS) {
            draw(&format!("{}  {}", progress(self.bytes_read, self.size, taken), self.name));
            self.drawn = Some(Instant::now());
        }
        Ok(count)
    }
}

impl<R> Drop for Followed<R> {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            draw("");
        }
    }
}

/// A bar with the time left; or, where the size is unknown, the megabytes read.
fn progress(bytes_read: u64, size: Option<u64>, taken: Duration) -> String {
    let Some(size) = size else { return format!("{} MB", bytes_read / 1_000_000) };
    let share = (bytes_read.max(1) as f64 / size as f64).min(1.0);
    let filled = "#".repeat((share * CELLS as f64) as usize);
    let seconds_left = taken.as_secs_f64() * (1.0 - share) / share;
    format!("[{filled:CELLS$}] {:.0}%, {seconds_left:.0} s left", share * 100.0)
}

/// Replaces the terminal's last line with as much of `text` as fits.
fn draw(text: &str) {
    let Some((columns, _)) = terminal_size::terminal_size_of(io::stderr()) else { return };
    let width = usize::from(columns.0).saturating_sub(1);
    let lines = textwrap::wrap(text, width);
    let shown = lines.first().map_or("", |line| line);
    let _ = io::stderr().write_all(format!("\r{:width$}\r{shown}", "").as_bytes());
}
