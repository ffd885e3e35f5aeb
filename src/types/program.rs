//! The vocabulary of shaders and programs.

use super::{GlEnum, TextureTarget};

gl_enum! {
    /// What a shader runs on.
    ShaderStage { Vertex = VERTEX_SHADER, Fragment = FRAGMENT_SHADER }

    /// What can be asked of a shader.
    ShaderParam {
        Type = SHADER_TYPE, DeleteStatus = DELETE_STATUS, CompileStatus = COMPILE_STATUS,
        InfoLogLength = INFO_LOG_LENGTH, SourceLength = SHADER_SOURCE_LENGTH,
    }

    /// What can be asked of a program.
    ProgramParam {
        DeleteStatus = DELETE_STATUS, LinkStatus = LINK_STATUS, ValidateStatus = VALIDATE_STATUS,
        InfoLogLength = INFO_LOG_LENGTH, AttachedShaders = ATTACHED_SHADERS,
        ActiveAttributes = ACTIVE_ATTRIBUTES, ActiveAttributeMaxLength = ACTIVE_ATTRIBUTE_MAX_LENGTH,
        ActiveUniforms = ACTIVE_UNIFORMS, ActiveUniformMaxLength = ACTIVE_UNIFORM_MAX_LENGTH,
    }

    /// What can be asked of a generic vertex attribute.
    VertexAttribParam {
        Enabled = VERTEX_ATTRIB_ARRAY_ENABLED, Size = VERTEX_ATTRIB_ARRAY_SIZE,
        Stride = VERTEX_ATTRIB_ARRAY_STRIDE, Type = VERTEX_ATTRIB_ARRAY_TYPE,
        Normalized = VERTEX_ATTRIB_ARRAY_NORMALIZED, BufferBinding = VERTEX_ATTRIB_ARRAY_BUFFER_BINDING,
        Current = CURRENT_VERTEX_ATTRIB,
    }
}

/// What the components of a [`VariableType`] are. A sampler holds an `Int`: its texture unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScalarKind {
    Float,
    Int,
    Bool,
}

macro_rules! variable_types {
    ($($variant:ident = $constant:ident: $keyword:literal, $scalar:ident, $columns:literal, $rows:literal $(, $target:ident)?;)+) => {
        gl_enum! {
            /// The type of an attribute or a uniform, or of its elements.
            VariableType { $($variant = $constant),+ }
        }

        impl VariableType {
            /// Its name in GLSL, such as `vec3`.
            pub fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $keyword,)+ }
            }

            /// The components, the columns and the rows.
            #[inline]
            pub(crate) fn shape(self) -> (ScalarKind, usize, usize) {
                match self { $(Self::$variant => (ScalarKind::$scalar, $columns, $rows),)+ }
            }

            /// What a sampler reads.
            #[inline]
            pub fn target(self) -> Option<TextureTarget> {
                match self {
                    $($(Self::$variant => Some(TextureTarget::$target),)?)+
                    _ => None,
                }
            }
        }
    };
}

variable_types! {
    Float = FLOAT: "float", Float, 1, 1;
    Vec2 = FLOAT_VEC2: "vec2", Float, 1, 2;
    Vec3 = FLOAT_VEC3: "vec3", Float, 1, 3;
    Vec4 = FLOAT_VEC4: "vec4", Float, 1, 4;
    Int = INT: "int", Int, 1, 1;
    IVec2 = INT_VEC2: "ivec2", Int, 1, 2;
    IVec3 = INT_VEC3: "ivec3", Int, 1, 3;
    IVec4 = INT_VEC4: "ivec4", Int, 1, 4;
    Bool = BOOL: "bool", Bool, 1, 1;
    BVec2 = BOOL_VEC2: "bvec2", Bool, 1, 2;
    BVec3 = BOOL_VEC3: "bvec3", Bool, 1, 3;
    BVec4 = BOOL_VEC4: "bvec4", Bool, 1, 4;
    Mat2 = FLOAT_MAT2: "mat2", Float, 2, 2;
    Mat3 = FLOAT_MAT3: "mat3", Float, 3, 3;
    Mat4 = FLOAT_MAT4: "mat4", Float, 4, 4;
    Mat2x3 = FLOAT_MAT2x3: "mat2x3", Float, 2, 3;
    Mat2x4 = FLOAT_MAT2x4: "mat2x4", Float, 2, 4;
    Mat3x2 = FLOAT_MAT3x2: "mat3x2", Float, 3, 2;
    Mat3x4 = FLOAT_MAT3x4: "mat3x4", Float, 3, 4;
    Mat4x2 = FLOAT_MAT4x2: "mat4x2", Float, 4, 2;
    Mat4x3 = FLOAT_MAT4x3: "mat4x3", Float, 4, 3;
    Sampler1D = SAMPLER_1D: "sampler1D", Int, 1, 1, Texture1D;
    Sampler2D = SAMPLER_2D: "sampler2D", Int, 1, 1, Texture2D;
    Sampler3D = SAMPLER_3D: "sampler3D", Int, 1, 1, Texture3D;
    SamplerCube = SAMPLER_CUBE: "samplerCube", Int, 1, 1, CubeMap;
    Sampler2DRect = SAMPLER_2D_RECT_ARB: "sampler2DRect", Int, 1, 1, Rectangle;
    Sampler1DShadow = SAMPLER_1D_SHADOW: "sampler1DShadow", Int, 1, 1, Texture1D;
    Sampler2DShadow = SAMPLER_2D_SHADOW: "sampler2DShadow", Int, 1, 1, Texture2D;
    Sampler2DRectShadow = SAMPLER_2D_RECT_SHADOW_ARB: "sampler2DRectShadow", Int, 1, 1, Rectangle;
}

impl VariableType {
    /// The numeric type of this shape.
    pub(crate) fn of(scalar: ScalarKind, columns: usize, rows: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.shape() == (scalar, columns, rows))
    }

    /// How many numbers it holds.
    #[inline]
    pub fn size(self) -> usize {
        let (_, columns, rows) = self.shape();
        columns * rows
    }

    pub(crate) fn is_shadow(self) -> bool {
        matches!(self, Self::Sampler1DShadow | Self::Sampler2DShadow | Self::Sampler2DRectShadow)
    }
}

/// An attribute or a uniform that a program uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActiveVariable {
    /// The name of an array ends in `[0]`.
    pub name: String,
    /// The type, or that of an array's elements.
    pub kind: VariableType,
    /// The length of an array, and otherwise 1.
    pub count: usize,
}
