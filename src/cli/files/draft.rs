//! A result in the making. It has no name until it is whole, so a killed run leaves nothing behind.

use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

pub struct Draft {
    file: File,
    /// The name that the result will have. It is not a symbolic link.
    target: PathBuf,
    /// The file that has that name today.
    earlier: Option<File>,
}

impl Draft {
    /// Fails at once where the shell's `>` would, as on a read-only file.
    pub fn new(target: PathBuf) -> io::Result<Self> {
        let earlier = match File::options().write(true).open(&target) {
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound && !ends_in_slash(&target) => None,
            Err(error) => return Err(error),
        };
        let file = match tempfile::tempfile_in(folder_of(&target)) {
            // A file may be writable in a folder that is not.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && earlier.is_some() => {
                tempfile::tempfile()?
            }
            made => made?,
        };
        Ok(Self { file, target, earlier })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    /// Gives the result its name in one step if that changes nothing but the contents, and
    /// otherwise copies it there.
    pub fn publish(mut self) -> io::Result<()> {
        self.file.sync_all()?;
        if self.rename().is_ok() {
            return Ok(());
        }
        self.file.rewind()?;
        let mut result = File::create(&self.target)?;
        io::copy(&mut self.file, &mut result)?;
        result.sync_all()
    }

    #[cfg(target_os = "linux")]
    fn rename(&self) -> io::Result<()> {
        use rustix::fs::{AtFlags, CWD, linkat};
        use std::os::fd::AsRawFd;
        use std::os::unix::fs::{MetadataExt, fchown};

        if let Some(earlier) = &self.earlier {
            let about = earlier.metadata()?;
            // The file's other names would keep the old contents.
            if about.nlink() > 1 {
                return Err(ErrorKind::TooManyLinks.into());
            }
            fchown(&self.file, Some(about.uid()), Some(about.gid()))?;
            self.file.set_permissions(about.permissions())?;
        }
        let descriptor = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        let folder = folder_of(&self.target);
        tempfile::Builder::new().make_in(folder, link)?.persist(&self.target)?;
        File::open(folder)?.sync_all()
    }

    /// Only Linux can give a name to a file that has none.
    #[cfg(not(target_os = "linux"))]
    fn rename(&self) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn ends_in_slash(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}
