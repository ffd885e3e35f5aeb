//! Enums of lighting and fog.

gl_enum! {
    /// One of the eight lights.
    Light {
        L0 = LIGHT0, L1 = LIGHT1, L2 = LIGHT2, L3 = LIGHT3, L4 = LIGHT4, L5 = LIGHT5, L6 = LIGHT6,
        L7 = LIGHT7,
    }

    /// What `light` sets.
    LightParam {
        Ambient = AMBIENT, Diffuse = DIFFUSE, Specular = SPECULAR, Position = POSITION,
        SpotDirection = SPOT_DIRECTION, SpotExponent = SPOT_EXPONENT, SpotCutoff = SPOT_CUTOFF,
        ConstantAttenuation = CONSTANT_ATTENUATION, LinearAttenuation = LINEAR_ATTENUATION,
        QuadraticAttenuation = QUADRATIC_ATTENUATION,
    }

    /// What `light_model` sets.
    LightModelParam {
        Ambient = LIGHT_MODEL_AMBIENT, LocalViewer = LIGHT_MODEL_LOCAL_VIEWER, TwoSide = LIGHT_MODEL_TWO_SIDE,
        ColorControl = LIGHT_MODEL_COLOR_CONTROL,
    }

    /// Whether highlights are added before or after texturing.
    ColorControl { SingleColor = SINGLE_COLOR, SeparateSpecularColor = SEPARATE_SPECULAR_COLOR }

    /// What `material` sets, or `color_material` tracks.
    MaterialParam {
        Ambient = AMBIENT, Diffuse = DIFFUSE, Specular = SPECULAR, Emission = EMISSION, Shininess = SHININESS,
        AmbientAndDiffuse = AMBIENT_AND_DIFFUSE, ColorIndexes = COLOR_INDEXES,
    }

    /// What `fog` sets.
    FogParam {
        Mode = FOG_MODE, Density = FOG_DENSITY, Start = FOG_START, End = FOG_END, Color = FOG_COLOR,
        Index = FOG_INDEX, CoordSrc = FOG_COORD_SRC,
    }

    /// How fog thickens with distance.
    FogMode { Linear = LINEAR, Exp = EXP, Exp2 = EXP2 }

    /// Where fog takes its distance from.
    FogSource { FogCoord = FOG_COORD, FragmentDepth = FRAGMENT_DEPTH }
}

numbered!(Light);
