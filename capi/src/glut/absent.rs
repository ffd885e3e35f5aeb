//! The features that GLUT allows a system to lack, and that we lack: overlays, colour maps, video resizing and rare
//! input devices.

/// These callbacks are never called. C's calling convention lets the functions ignore their arguments.
macro_rules! devices {
    ($($call:ident)*) => {
        exports! { $($call() {})* }
    };
}

devices! {
    glutSpaceballMotionFunc glutSpaceballRotateFunc glutSpaceballButtonFunc glutButtonBoxFunc glutDialsFunc
    glutTabletMotionFunc glutTabletButtonFunc glutJoystickFunc glutForceJoystickFunc
}

macro_rules! lacking {
    ($($what:literal: $($call:ident)*;)*) => {
        exports! { $($($call() { log::warn!("{} does nothing, as there {}", stringify!($call), $what) })*)* }
    };
}

lacking! {
    "are no overlays": glutEstablishOverlay glutRemoveOverlay glutShowOverlay glutHideOverlay
        glutOverlayDisplayFunc glutPostOverlayRedisplay glutPostWindowOverlayRedisplay;
    "are no colour maps": glutSetColor glutCopyColormap;
    "is no video resizing": glutSetupVideoResizing glutStopVideoResizing glutVideoResize glutVideoPan;
}

const TRANSPARENT_INDEX: u32 = 803;
const OVERLAY_DAMAGED: u32 = 805;

exports! {
    glutUseLayer(layer: u32) {
        if layer != 0 {
            log::warn!("glutUseLayer does nothing, as there are no overlays");
        }
    }

    glutLayerGet(name: u32) -> i32 { -i32::from(matches!(name, TRANSPARENT_INDEX | OVERLAY_DAMAGED)) }
    glutGetColor(_cell: i32, _component: i32) -> f32 { -1.0 }
    glutVideoResizeGet(_name: u32) -> i32 { 0 }
}
