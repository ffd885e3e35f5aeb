//! The two dialects of GLSL that hosts speak.

/// The language of the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Core,
    Es,
}

impl Dialect {
    /// The first lines of both stages, which let the files use the words of GLSL 1.20. Each stage may need an extension.
    pub fn headers(self, extensions: [Option<&str>; 2]) -> [String; 2] {
        let (version, precisions) = match self {
            Self::Core => ("330 core", ""),
            Self::Es => (
                "300 es",
                concat!(
                    "precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n",
                    "precision highp sampler3D;\nprecision highp samplerCube;\nprecision highp sampler2DShadow;\n"
                ),
            ),
        };
        let words = [
            "#define IN_VERTEX_STAGE 1\n#define attribute in\n#define varying out\n#define INVARIANT_OUTPUT invariant\n",
            "#define IN_VERTEX_STAGE 0\n#define varying in\n#define INVARIANT_OUTPUT\n",
        ];
        [0, 1].map(|stage| {
            let extension = extensions[stage].map(|name| format!("#extension {name} : require\n"));
            format!("#version {version}\n{}{precisions}{}", extension.unwrap_or_default(), words[stage])
        })
    }
}

pub(crate) const ONE_OUTPUT: &str = "layout(location = 0) out vec4 fragColor;\n";
