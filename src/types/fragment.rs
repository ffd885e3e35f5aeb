//! Enums of the per-fragment tests and the framebuffer.

gl_enum! {
    /// The comparison of the depth, stencil and alpha tests.
    CompareFunc {
        Never = NEVER, Less = LESS, Equal = EQUAL, LessEqual = LEQUAL, Greater = GREATER, NotEqual = NOTEQUAL,
        GreaterEqual = GEQUAL, Always = ALWAYS,
    }

    /// What happens to a stencil value.
    StencilOp {
        Keep = KEEP, Zero = ZERO, Replace = REPLACE, Incr = INCR, Decr = DECR, Invert = INVERT,
        IncrWrap = INCR_WRAP, DecrWrap = DECR_WRAP,
    }

    /// A weight of the new or the stored colour.
    BlendFactor {
        Zero = ZERO, One = ONE, SrcColor = SRC_COLOR, OneMinusSrcColor = ONE_MINUS_SRC_COLOR,
        DstColor = DST_COLOR, OneMinusDstColor = ONE_MINUS_DST_COLOR, SrcAlpha = SRC_ALPHA,
        OneMinusSrcAlpha = ONE_MINUS_SRC_ALPHA, DstAlpha = DST_ALPHA, OneMinusDstAlpha = ONE_MINUS_DST_ALPHA,
        ConstantColor = CONSTANT_COLOR, OneMinusConstantColor = ONE_MINUS_CONSTANT_COLOR,
        ConstantAlpha = CONSTANT_ALPHA, OneMinusConstantAlpha = ONE_MINUS_CONSTANT_ALPHA,
        SrcAlphaSaturate = SRC_ALPHA_SATURATE,
    }

    /// How the two weighted colours are joined.
    BlendEquation {
        Add = FUNC_ADD, Subtract = FUNC_SUBTRACT, ReverseSubtract = FUNC_REVERSE_SUBTRACT, Min = MIN,
        Max = MAX,
    }

    /// A bitwise operation on the new and the stored colour.
    LogicOp {
        Clear = CLEAR, And = AND, AndReverse = AND_REVERSE, Copy = COPY, AndInverted = AND_INVERTED,
        Noop = NOOP, Xor = XOR, Or = OR, Nor = NOR, Equiv = EQUIV, Invert = INVERT, OrReverse = OR_REVERSE,
        CopyInverted = COPY_INVERTED, OrInverted = OR_INVERTED, Nand = NAND, Set = SET,
    }

    /// The colour buffers that are drawn to or read from: a window's, or the attachments of a framebuffer object.
    ColorBuffer {
        None = NONE, FrontLeft = FRONT_LEFT, FrontRight = FRONT_RIGHT, BackLeft = BACK_LEFT,
        BackRight = BACK_RIGHT, Front = FRONT, Back = BACK, Left = LEFT, Right = RIGHT,
        FrontAndBack = FRONT_AND_BACK, Aux0 = AUX0, Aux1 = AUX1, Aux2 = AUX2, Aux3 = AUX3,
        Attachment0 = COLOR_ATTACHMENT0, Attachment1 = COLOR_ATTACHMENT1, Attachment2 = COLOR_ATTACHMENT2,
        Attachment3 = COLOR_ATTACHMENT3, Attachment4 = COLOR_ATTACHMENT4, Attachment5 = COLOR_ATTACHMENT5,
        Attachment6 = COLOR_ATTACHMENT6, Attachment7 = COLOR_ATTACHMENT7,
    }

    /// An operation on the accumulation buffer.
    AccumOp { Accum = ACCUM, Load = LOAD, Return = RETURN, Mult = MULT, Add = ADD }

    /// What a query counts.
    QueryTarget { SamplesPassed = SAMPLES_PASSED }
}
