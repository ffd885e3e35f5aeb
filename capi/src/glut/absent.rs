//! The features that GLUT allows a system to lack, and that we lack: overlays, colour maps, video resizing and rare
//! input devices. The same goes for the rarest parts of freeglut.

/// These callbacks are never called. C's calling convention lets the functions ignore their arguments.
macro_rules! devices {
    ($($call:ident)*) => {
        exports! { $($call() {})* }
    };
}

devices! {
    glutSpaceballMotionFunc glutSpaceballRotateFunc glutSpaceballButtonFunc glutButtonBoxFunc glutDialsFunc
    glutTabletMotionFunc glutTabletButtonFunc glutJoystickFunc glutForceJoystickFunc
    glutJoystickSetDeadBand glutJoystickSetSaturation glutJoystickSetMinRange glutJoystickSetMaxRange glutJoystickSetCenter
    glutJoystickGetMinRange glutJoystickGetMaxRange glutJoystickGetCenter
    glutMultiEntryFunc glutMultiButtonFunc glutMultiMotionFunc glutMultiPassiveFunc glutAppStatusFunc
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
    "is only the teapot": glutSolidTeacup glutWireTeacup glutSolidTeaspoon glutWireTeaspoon;
    "are no shapes for a shader's own attributes": glutSetVertexAttribCoord3 glutSetVertexAttribNormal
        glutSetVertexAttribTexCoord2;
    "are no lost contexts to set up again": glutInitContextFunc;
    "is only standard error for GLUT's messages": glutInitErrorFunc glutInitWarningFunc;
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
    glutJoystickNotWorking() -> i32 { 1 }
    glutJoystickGetNumAxes() -> i32 { 0 }
    glutJoystickGetNumButtons() -> i32 { 0 }
    glutJoystickGetDeadBand() -> f32 { 0.0 }
    glutJoystickGetSaturation() -> f32 { 0.0 }

    glutGetModeValues(_name: u32, count: Option<&mut i32>) -> *mut i32 {
        count.into_iter().for_each(|count| *count = 0);
        std::ptr::null_mut()
    }
}
