//! What the project files of Visual Studio, Code::Blocks and Dev-C++ list, with the paths as they are written.

use roxmltree::{Document, Node, ParsingOptions};

/// The endings of project files. Of two that build the same program, the earlier one is used.
pub const ENDINGS: [&str; 5] = ["vcxproj", "cbp", "dev", "vcproj", "dsp"];

#[derive(Default)]
pub struct Listing {
    /// Each with whether it is compiled as C++ whatever its name. Headers and resources may be among them.
    pub files: Vec<(String, bool)>,
    pub include_folders: Vec<String>,
    pub defines: Vec<String>,
    /// The projects of the libraries that it links.
    pub references: Vec<String>,
    pub is_cpp20: bool,
}

impl Listing {
    pub fn parse(ending: &str, text: &str) -> Result<Self, roxmltree::Error> {
        let is_cpp20 =
            ["stdcpp2", "stdcpplatest", "-std=c++2", "-std=gnu++2"].iter().any(|it| text.contains(it));
        let mut listing = Self { is_cpp20, ..Self::default() };
        // Old projects of Code::Blocks have a DOCTYPE.
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let xml = || Document::parse_with_options(text.trim_start(), options);
        match ending {
            "dev" => listing.read_dev(text),
            "dsp" => listing.read_dsp(text),
            "cbp" => listing.read_cbp(&xml()?),
            _ => listing.read_visual_studio(&xml()?),
        }
        Ok(listing)
    }

    /// Students set up only the configuration that they use, so all count. A `.vcproj` has as attributes what a
    /// `.vcxproj` has as elements.
    fn read_visual_studio(&mut self, document: &Document) {
        fn settings<'a>(node: Node<'a, '_>, name: &'a str) -> impl Iterator<Item = &'a str> {
            let value =
                move |it: Node<'a, '_>| if it.has_tag_name(name) { it.text() } else { it.attribute(name) };
            node.descendants().filter_map(value).flat_map(|list| list.split([';', ','])).map(str::trim)
        }
        let is_cpp = |node| settings(node, "CompileAs").any(|it| it == "CompileAsCpp" || it == "2");
        let mut defaults = document.descendants();
        let all_are_cpp = defaults.any(|it| {
            (it.has_tag_name("ItemDefinitionGroup") || it.has_tag_name("Configuration")) && is_cpp(it)
        });
        for node in document.descendants() {
            let names = node.attribute("Include").or(node.attribute("RelativePath")).into_iter();
            // MSBuild escapes signs as URLs do.
            let names = names.flat_map(|it| it.split(';')).map(percent_encoding::percent_decode_str);
            let names = names.map(|name| name.decode_utf8_lossy().into_owned());
            match node.tag_name().name() {
                _ if names.clone().next().is_none() => {}
                _ if settings(node, "ExcludedFromBuild").any(|it| it.eq_ignore_ascii_case("true")) => {}
                "ClCompile" | "File" => {
                    self.files.extend(names.map(|name| (name, all_are_cpp || is_cpp(node))))
                }
                "ProjectReference" => self.references.extend(names),
                _ => {}
            }
        }
        let all = |name| settings(document.root(), name).map(String::from);
        self.include_folders.extend(all("AdditionalIncludeDirectories").chain(all("IncludePath")));
        self.defines.extend(all("PreprocessorDefinitions"));
    }

    fn read_cbp(&mut self, document: &Document) {
        for node in document.descendants() {
            let has = |name, value| node.children().any(|option| option.attribute(name) == Some(value));
            if let Some(name) = node.attribute("filename").filter(|_| node.has_tag_name("Unit")) {
                let is_built = !has("compile", "0") && !has("link", "0") && !has("target", "<{~None~}>");
                self.files.extend(is_built.then(|| (name.into(), has("compilerVar", "CPP"))));
            } else if node.parent().is_some_and(|parent| parent.has_tag_name("Compiler")) {
                self.include_folders.extend(node.attribute("directory").map(String::from));
                self.read_flags(node.attribute("option").unwrap_or_default());
            }
        }
    }

    fn read_dev(&mut self, text: &str) {
        for section in text.split("\n[") {
            let value =
                |key| section.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim();
            if section.starts_with("Unit") && value("Compile=") != "0" && value("Link=") != "0" {
                self.files.push((value("FileName=").into(), value("CompileCpp=") == "1"));
            }
            self.include_folders.extend(value("Includes=").split(';').map(String::from));
            for key in ["Compiler=", "CppCompiler="] {
                self.read_flags(&value(key).replace("_@@_", " ").replace(";CONFIG_LINE;", " "));
            }
        }
    }

    /// The format of Visual C++ 6.
    fn read_dsp(&mut self, text: &str) {
        text.lines()
            .filter_map(|line| line.strip_prefix("# ADD CPP "))
            .for_each(|flags| self.read_flags(flags));
        for entry in text.split("\nSOURCE=").skip(1).filter(|it| !it.contains("Exclude_From_Build 1")) {
            self.files.extend(entry.lines().next().map(|name| (name.into(), false)));
        }
    }

    /// Takes defines and include folders only, since other flags can make a compiler run programs.
    fn read_flags(&mut self, flags: &str) {
        // Only before a quote is a backslash an escape.
        let flags = flags.replace('\\', "\\\\").replace("\\\\\"", "\\\"");
        let mut words = shlex::Shlex::new(&flags);
        while let Some(word) = words.next() {
            let (list, value) = match word.split_at_checked(2) {
                Some(("-D" | "/D", value)) => (&mut self.defines, value),
                Some(("-I" | "/I", value)) => (&mut self.include_folders, value),
                _ => continue,
            };
            list.extend(if value.is_empty() { words.next() } else { Some(value.into()) });
        }
    }
}

/// The projects of a Visual Studio solution.
pub fn in_solution(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').filter(|word| word.ends_with(".vcxproj") || word.ends_with(".vcproj"))
}
