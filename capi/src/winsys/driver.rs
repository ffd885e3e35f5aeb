//! Finds the system's own libGLX and libEGL, whose names we have taken.

use std::{
    env,
    ffi::{CStr, CString, OsStr, c_char, c_void},
    mem,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    ptr,
    sync::OnceLock,
};

use super::logger;

pub(super) static GLX: Library = Library::new(c"libGLX.so.0", c"glXGetProcAddressARB");
pub(super) static EGL: Library = Library::new(c"libEGL.so.1", c"eglGetProcAddress");

/// Searched after `LD_LIBRARY_PATH` and the C library's folder.
const USUAL_FOLDERS: [&str; 4] = ["/usr/local/lib", "/usr/lib64", "/usr/lib", "/run/opengl-driver/lib"];

/// A library that stays loaded.
#[derive(Clone, Copy)]
struct Loaded(usize);

impl Loaded {
    fn open(name: &CStr) -> Option<Self> {
        // SAFETY: the name is a C string, of this library or of a GL library of the system's.
        let handle = unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_LOCAL) };
        (!handle.is_null()).then_some(Self(handle as usize))
    }

    fn at(path: &Path) -> Option<Self> {
        Self::open(&CString::new(path.as_os_str().as_bytes()).ok()?)
    }

    fn symbol(self, name: &CStr) -> Option<*const c_void> {
        // SAFETY: the handle is from `dlopen`, and is never closed.
        let address = unsafe { libc::dlsym(self.0 as *mut c_void, name.as_ptr()) };
        (!address.is_null()).then_some(address.cast_const())
    }
}

/// The file that holds a function.
fn file_of(function: *const c_void) -> Option<PathBuf> {
    // SAFETY: `Dl_info` is four pointers, which may be null; on success its file name is a C string.
    unsafe {
        let mut info: libc::Dl_info = mem::zeroed();
        (libc::dladdr(function, &mut info) != 0)
            .then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into())
    }
}

/// Marks this library, and any other copy of it, as not being a driver.
#[unsafe(no_mangle)]
extern "C" fn glclassic_drop_in() {}

/// A function that this library exports.
pub(crate) fn own_function(name: &CStr) -> Option<*const c_void> {
    static OWN: OnceLock<Option<Loaded>> = OnceLock::new();
    let own = OWN.get_or_init(|| Loaded::at(&file_of(file_of as *const c_void)?));
    // The search would go on into the C library, with its `glob`.
    let rest = name.to_bytes().strip_prefix(b"gl").or(name.to_bytes().strip_prefix(b"egl"))?;
    let rest = rest.strip_prefix(b"ut").or(rest.strip_prefix(b"u")).unwrap_or(rest);
    rest.first().filter(|letter| letter.is_ascii_uppercase()).and((*own)?.symbol(name))
}

/// One of the system's libraries, loaded when it is first needed.
pub(super) struct Library {
    name: &'static CStr,
    get_proc_address: &'static CStr,
    loaded: OnceLock<Option<Loaded>>,
}

impl Library {
    const fn new(name: &'static CStr, get_proc_address: &'static CStr) -> Self {
        Self { name, get_proc_address, loaded: OnceLock::new() }
    }

    fn load(&self) -> Option<Loaded> {
        logger::install();
        // The loader answers a name with the first library that it knows by it. This makes us that one,
        // in case the program asks after the real one has come in.
        let first = Loaded::open(self.name);
        let file = OsStr::from_bytes(self.name.to_bytes());
        let library_path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let beside_libc = file_of(libc::dlopen as *const c_void).and_then(|path| Some(path.parent()?.into()));
        let found = env::split_paths(&library_path)
            .filter(|folder| !folder.as_os_str().is_empty())
            .chain(beside_libc)
            .chain(USUAL_FOLDERS.map(PathBuf::from))
            .filter_map(|folder| Loaded::at(&folder.join(file)));
        let real = first.into_iter().chain(found).find(|it| it.symbol(c"glclassic_drop_in").is_none());
        if real.is_none() {
            let file = file.display();
            log::warn!("the system's {file} was not found. Install it, or add its folder to LD_LIBRARY_PATH");
        }
        real
    }

    /// The driver's function of this name, or null.
    pub fn function(&self, name: &CStr) -> *const c_void {
        let Some(library) = *self.loaded.get_or_init(|| self.load()) else { return ptr::null() };
        let by_extension = || {
            type GetProcAddress = extern "C" fn(*const c_char) -> *const c_void;
            let address = library.symbol(self.get_proc_address)?;
            // SAFETY: both APIs give their `GetProcAddress` this signature.
            Some(unsafe { mem::transmute::<*const c_void, GetProcAddress>(address) }(name.as_ptr()))
        };
        library.symbol(name).or_else(by_extension).unwrap_or(ptr::null())
    }
}

/// Declares functions of the driver's, which give zero where it lacks them. With `export`, they are also
/// ours, for the calls that need no change.
macro_rules! driver_functions {
    (export $library:ident: $($function:ident $arguments:tt $(-> $result:ty)?;)*) => {
        $(driver_functions!(@one #[unsafe(no_mangle)] $library $function $arguments $($result)?);)*
    };
    ($library:ident: $($function:ident $arguments:tt $(-> $result:ty)?;)*) => {
        $(driver_functions!(@one $library $function $arguments $($result)?);)*
    };
    (@one $(#[$export:meta])? $library:ident $function:ident ($($name:ident: $type:ty),*) $($result:ty)?) => {
        $(#[$export])?
        pub unsafe extern "C" fn $function($($name: $type),*) $(-> $result)? {
            type Function = Option<unsafe extern "C" fn($($type),*) $(-> $result)?>;
            static FOUND: std::sync::OnceLock<Function> = std::sync::OnceLock::new();
            // SAFETY: the name ends in its only zero, and the function has the signature of its
            // specification, whose contract is the caller's.
            unsafe {
                let found = FOUND.get_or_init(|| {
                    let name = concat!(stringify!($function), "\0").as_bytes();
                    let name = std::ffi::CStr::from_bytes_with_nul_unchecked(name);
                    let address = $crate::winsys::driver::$library.function(name);
                    std::mem::transmute::<*const std::ffi::c_void, Function>(address)
                });
                found.map(|function| function($($name),*)).unwrap_or_default()
            }
        }
    };
}
