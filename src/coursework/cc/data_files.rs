//! Sends a program's calls that open files to our library, which looks for those that are missing.

/// Gives the C library's functions their names with 64. A student's own `open` keeps its name, and is not wrapped.
pub const COMPILER_FLAG: &str = "-D_FILE_OFFSET_BITS=64";

/// The constructors and the `open` of libstdc++'s streams, for a C string and for a `std::string`. They open their
/// files inside that library, out of the linker's reach.
const STREAMS: [(&str, &str); 5] = [
    ("14basic_ifstream", "C1"),
    ("14basic_ifstream", "4open"),
    ("13basic_fstream", "C1"),
    ("13basic_fstream", "4open"),
    ("13basic_filebuf", "4open"),
];
const NAME_TYPES: [&str; 2] = ["PKc", "RKNSt7__cxx1112basic_stringIcS1_SaIcEEE"];

pub fn linker_flag() -> String {
    let streams = STREAMS.iter().flat_map(|(class, method)| {
        NAME_TYPES
            .map(|name| format!(",--wrap=_ZNSt{class}IcSt11char_traitsIcEE{method}E{name}St13_Ios_Openmode"))
    });
    "-Wl,--wrap=fopen64,--wrap=freopen64,--wrap=open64".to_owned() + &String::from_iter(streams)
}
