//! GLU's errors. They stand here, and not in `glu/`, because diagnostics carry them.

/// Like `gl_enum!`. The registry of GL has none of GLU's numbers.
macro_rules! glu_enum {
    ($($(#[$meta:meta])* $name:ident { $($variant:ident = $constant:ident($raw:literal)),+ $(,)? })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u32)]
        pub enum $name {$(
            #[doc = concat!("`GLU_", stringify!($constant), "`")]
            $variant = $raw,
        )+}

        impl $crate::types::Sealed for $name {}

        impl $crate::types::GlEnum for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn raw(self) -> u32 {
                self as u32
            }

            fn from_raw(raw: u32) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.raw() == raw)
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!("GLU_", stringify!($constant)),)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::types::GlEnum::name(*self))
            }
        }
    )+};
}

glu_enum! {
    /// Why a call of GLU was refused. [`glu::error_string`](crate::glu::error_string) puts it in words.
    GluError {
        InvalidEnum = INVALID_ENUM(100900), InvalidValue = INVALID_VALUE(100901),
        OutOfMemory = OUT_OF_MEMORY(100902), InvalidOperation = INVALID_OPERATION(100904),
        CoordTooLarge = TESS_COORD_TOO_LARGE(100155),
        UnsupportedOrder = NURBS_ERROR1(100251), TooFewKnots = NURBS_ERROR2(100252),
        EmptyKnotRange = NURBS_ERROR3(100253), DecreasingKnots = NURBS_ERROR4(100254),
        KnotMultiplicity = NURBS_ERROR5(100255), CurveNotEnded = NURBS_ERROR6(100256),
        CurveNotBegun = NURBS_ERROR7(100257), WrongPointCount = NURBS_ERROR8(100258),
        NoCommonDomain = NURBS_ERROR10(100260), TrimOpenAtEnd = NURBS_ERROR12(100262),
        SurfaceNotBegun = NURBS_ERROR13(100263), NotATrimCurve = NURBS_ERROR14(100264),
        TrimOutsideSurface = NURBS_ERROR15(100265), TrimNotEnded = NURBS_ERROR16(100266),
        TrimNotBegun = NURBS_ERROR17(100267), InvalidTrim = NURBS_ERROR18(100268),
        PwlOutsideTrim = NURBS_ERROR19(100269), CurveOutsideTrim = NURBS_ERROR22(100272),
        InvalidProperty = NURBS_ERROR26(100276), SurfaceNotEnded = NURBS_ERROR27(100277),
        MisorientedTrim = NURBS_ERROR28(100278), IntersectingTrims = NURBS_ERROR29(100279),
        UnconnectedTrim = NURBS_ERROR31(100281), InvalidKnot = NURBS_ERROR32(100282),
        InvalidStride = NURBS_ERROR34(100284),
    }
}
