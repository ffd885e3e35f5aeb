//! One shader in the editor, and the file that it may come from.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::drafts::{self, Drafts};
use crate::{ShaderStage, files, limits::SHADER_BYTES, ui::words::tr};

#[derive(Clone)]
pub(crate) struct ShaderSource {
    pub stage: ShaderStage,
    pub name: String,
    /// Its lines end in `\n`, whatever the file's do.
    pub text: String,
    /// The text that editing started from.
    saved: String,
    /// The path, and the bytes that were seen there last.
    file: Option<(PathBuf, Vec<u8>)>,
    /// Tells the user why the text differs from the file, or why it could not be stored.
    pub warning: Option<String>,
    /// The name of its draft.
    draft: String,
    /// What the draft holds, once it has been looked for.
    drafted: Option<Option<String>>,
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::note_input(path);
    match File::open(path)?.take(SHADER_BYTES as u64 + 1).read_to_end(&mut bytes)? {
        ..=SHADER_BYTES => Ok(bytes),
        _ => Err(io::Error::other(format!("this is past a shader's limit of {SHADER_BYTES} bytes"))),
    }
}

fn decode(bytes: &[u8]) -> String {
    files::decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with the encoding, the mark and the line ends of a file, unless that would change any of its characters.
fn encode_like(old: &[u8], text: &str) -> Result<Vec<u8>, String> {
    let encoding = files::encoding_of(old);
    let encode = |text: &str| {
        let units = text.encode_utf16();
        match encoding.encode(text) {
            _ if encoding == UTF_16LE => Some(Vec::from_iter(units.flat_map(u16::to_le_bytes))),
            _ if encoding == UTF_16BE => Some(Vec::from_iter(units.flat_map(u16::to_be_bytes))),
            (bytes, _, has_misfits) => (!has_misfits).then(|| bytes.into()),
        }
    };
    let (mark, before) = (if Encoding::for_bom(old).is_some() { "\u{FEFF}" } else { "" }, files::decode(old));
    if encode(&format!("{mark}{before}")).as_deref() != Some(old) {
        return Err(format!("the file is not all {}, so its comments would be spoilt", encoding.name()));
    }
    let ending = ["\r\n", "\r"].into_iter().find(|ending| before.contains(ending)).unwrap_or("\n");
    encode(&format!("{mark}{}", text.replace('\n', ending)))
        .ok_or_else(|| format!("the file is in {}, which lacks a character of this text", encoding.name()))
}

fn named_stage(path: &Path) -> Option<ShaderStage> {
    path.file_name()?.to_string_lossy().to_lowercase().rsplit(['.', '_', '-']).find_map(|part| match part {
        "vert" | "vertex" | "vs" | "vsh" | "vp" | "vshader" => Some(ShaderStage::Vertex),
        "frag" | "fragment" | "fs" | "fsh" | "fp" | "fshader" => Some(ShaderStage::Fragment),
        _ => None,
    })
}

impl ShaderSource {
    pub fn new(stage: ShaderStage, name: &str, text: &str) -> Self {
        let (draft, name) = (drafts::name(name, text.as_bytes()), name.into());
        Self {
            stage,
            name,
            text: text.into(),
            saved: text.into(),
            file: None,
            warning: None,
            draft,
            drafted: None,
        }
    }

    /// Each file's name gives its stage. Of two files that are both silent on it, the vertex shader comes first.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Self>, String> {
        let by_order = paths.len() == 2 && paths.iter().all(|path| named_stage(path).is_none());
        let open = |(place, path): (usize, &PathBuf)| {
            let fail = |reason: &str| format!("{}: {reason}", path.display());
            let stage = named_stage(path)
                .or_else(|| by_order.then(|| [ShaderStage::Vertex, ShaderStage::Fragment][place]));
            let bytes = read(path).map_err(|error| fail(&error.to_string()))?;
            let stage =
                stage.ok_or_else(|| fail("the name does not tell the stage: end it in .vert or .frag"))?;
            let source = Self::new(stage, &path.to_string_lossy(), &decode(&bytes));
            let whole = path.canonicalize().unwrap_or_else(|_| path.clone());
            let draft = drafts::name(&whole.to_string_lossy(), whole.as_os_str().as_encoded_bytes());
            Ok(Self { file: Some((path.clone(), bytes)), draft, ..source })
        };
        paths.iter().enumerate().map(open).collect()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.saved
    }

    /// A copy without the edits that have not been saved.
    pub fn as_saved(&self) -> Self {
        Self { text: self.saved.clone(), warning: None, ..self.clone() }
    }

    /// A copy for a restart, which will load the draft again.
    pub fn reopened(&self) -> Self {
        Self { drafted: None, ..self.as_saved() }
    }

    fn restored_note(&self) -> String {
        if self.has_file() { tr!("draft-of-file") } else { tr!("draft-of-preset") }
    }

    /// Takes the text of a set-up. The draft is neither loaded nor replaced until the user types.
    pub fn restore(&mut self, text: &str) {
        self.text = text.replace("\r\n", "\n");
        self.drafted = Some(self.is_edited().then(|| self.text.clone()));
    }

    /// Takes the text of its draft the first time, and from then on keeps the draft up to date. Returns whether the text
    /// has changed.
    pub fn sync_draft(&mut self, drafts: &mut Drafts) -> bool {
        let (is_first, note) = (self.drafted.is_none(), self.restored_note());
        let drafted = self.drafted.get_or_insert_with(|| drafts.get(&self.draft));
        if let Some(text) = drafted.as_ref().filter(|text| is_first && **text != self.saved) {
            self.warning = Some(note);
            self.text = text.clone();
            return true;
        }
        let typed = (self.text != self.saved).then_some(self.text.as_str());
        if drafted.as_deref() != typed {
            *drafted = typed.map(String::from);
            if let Err(error) = drafts.set(&self.draft, typed) {
                self.warning = Some(tr!("draft-not-stored", error = error.to_string()));
            } else {
                self.warning.take_if(|warning| typed.is_none() || *warning == note);
            }
        }
        false
    }

    /// Takes over what another editor has saved, unless that would lose what was typed here. Returns whether
    /// anything has changed.
    pub fn poll(&mut self) -> bool {
        let is_edited = self.is_edited();
        // A file that is missing is most often being saved, so the text stays.
        let Some((Ok(bytes), seen)) = self.file.as_mut().map(|(path, seen)| (read(path), seen)) else {
            return false;
        };
        if bytes == *seen {
            return false;
        }
        (self.saved, *seen) = (decode(&bytes), bytes);
        if is_edited {
            self.warning = Some(tr!("file-changed-too"));
        } else {
            *self = self.as_saved();
        }
        true
    }

    pub fn save(&mut self) {
        let Some((path, seen)) = &mut self.file else { return };
        let written = encode_like(seen, &self.text)
            .and_then(|new| files::write(path, &new).map(|()| new).map_err(|error| error.to_string()));
        match written {
            Ok(new) => (self.saved, *seen, self.warning) = (self.text.clone(), new, None),
            Err(reason) => self.warning = Some(tr!("cannot-save", reason = reason)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_source_follows_its_file_and_loses_nothing_that_was_typed() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [folder.path().join("a.frag")];
        let write = |bytes: &[u8]| fs::write(&paths[0], bytes).unwrap();
        write(b"one");
        let mut source = ShaderSource::open_all(&paths).unwrap().remove(0);
        assert!(!source.poll());
        write(b"two\r\n");
        assert!(source.poll() && source.text == "two\n");

        source.text += "typed\n";
        write(b"three\r\n");
        assert!(source.poll() && source.warning.is_some() && source.as_saved().text == "three\n");
        source.save();
        assert_eq!(fs::read(&paths[0]).unwrap(), b"two\r\ntyped\r\n");

        for (old, typed, new) in [
            (&b"// \xB2\xE2\xCA\xD4\r"[..], "x\n", Some(&b"// \xB2\xE2\xCA\xD4\rx\r"[..])),
            (b"\xFF\xFEa\0", "é", Some(b"\xFF\xFEa\0\xE9\0")),
            (b"// Gr\xF6\xDFe", "墙", None),
            (b"\xEF\xBB\xBF// \xF6", "x", None),
        ] {
            write(old);
            source = source.as_saved();
            source.poll();
            source.text += typed;
            source.save();
            assert_eq!(source.warning.is_some(), new.is_none());
            assert_eq!(fs::read(&paths[0]).unwrap(), new.unwrap_or(old));
        }
    }
}
