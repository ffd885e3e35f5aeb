//! `glclassic cc` on folders and project files, as they are handed in.

use super::{Folder, succeeds, text, utf16};
use crate::command_line::assert_refused;

const MAIN: &str = "#include <stdio.h>\n#include <Part.h>\nint part(void);\n\
                    #if defined(WIN32) || defined(NDEBUG)\n#error\n#endif\n\
                    int main(void) { printf(\"%d %d %d\", part(), PART, LEVEL); }";

/// A lab whose project is to be put in `lab/lab`, with a draft and a stale header that the project does not use.
fn lab() -> Folder {
    let folder = Folder::new();
    folder.write("lab/lab/main.c", MAIN);
    folder.write("lab/lab/draft.c", "int main() {}");
    folder.write("lab/lab/part.h", "#define PART 0");
    folder.write("lab/lab/src/部件.c", "int part(void) { return 1; }");
    folder.write("lab/lab/my inc/part.h", "#define PART 2");
    folder
}

#[track_caller]
fn built(folder: &Folder, what: &str) -> String {
    succeeds(&mut folder.glclassic(&format!("cc {what} -o out")));
    text(&succeeds(&mut folder.system(folder.path("out"))).stdout)
}

#[test]
fn each_kind_of_project_gives_its_sources_folders_and_defines() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let vcxproj = r#"<?xml version="1.0" encoding="utf-16"?>
        <Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003"><ItemDefinitionGroup><ClCompile>
        <PreprocessorDefinitions>WIN32;NDEBUG;LEVEL=3;%(PreprocessorDefinitions)</PreprocessorDefinitions>
        <AdditionalIncludeDirectories>$(SolutionDir)lab\My Inc;C:\glut;%(AdditionalIncludeDirectories)</AdditionalIncludeDirectories>
        </ClCompile></ItemDefinitionGroup><ItemGroup><ClCompile Include="Main.c"/><ClCompile Include="$(ProjectDir)SRC\*.c"/>
        <ClCompile Include="draft.c"><ExcludedFromBuild Condition="x">true</ExcludedFromBuild></ClCompile>
        <ClCompile Include="stdafx.cpp"/><None Include="draft.c"/></ItemGroup></Project>"#;
    let vcproj = r#"<?xml version="1.0" encoding="gb2312"?><VisualStudioProject><Configuration>
        <Tool AdditionalIncludeDirectories="&quot;.\my inc&quot;" PreprocessorDefinitions="WIN32;LEVEL=3"/></Configuration>
        <File RelativePath=".\main.c"/><File RelativePath="..\..\..\桌面\src\部件.c"/>
        <File RelativePath="draft.c"><FileConfiguration ExcludedFromBuild="TRUE"/></File></VisualStudioProject>"#;
    let cbp = r#"<!DOCTYPE CodeBlocks_project_file><CodeBlocks_project_file><Project><Compiler><Add option="-DLEVEL=3 -fplugin=evil"/>
        <Add directory="/Users/me/lab/my inc"/></Compiler><Unit filename="main.c"/><Unit filename="D:/lab/src/部件.c"/>
        <Unit filename="draft.c"><Option compile="0"/></Unit></Project></CodeBlocks_project_file>"#;
    let dev = "[Project]\r\nFileName=a.dev\r\nIncludes=\"D:\\lab\\my inc\"\r\nCompiler=-DLEVEL=3_@@_-B._@@_\r\n\r\n\
               [Unit1]\r\nFileName=main.c\r\nCompile=1\r\n[Unit2]\r\nFileName=src\\部件.c\r\n\
               [Unit3]\r\nFileName=draft.c\r\nCompile=0\r\n";
    let dsp = "# ADD CPP /nologo /I \".\\my inc\" /D \"WIN32\" /D LEVEL=3\r\nSOURCE=.\\main.c\r\n\
               SOURCE=\".\\src\\部件.c\"\r\nSOURCE=.\\draft.c\r\n# PROP Exclude_From_Build 1\r\n";
    let folder = lab();
    for (ending, bytes) in [
        ("vcxproj", utf16(vcxproj)),
        ("vcproj", gbk(vcproj)),
        ("cbp", cbp.into()),
        ("dev", gbk(dev)),
        ("dsp", gbk(dsp)),
    ] {
        folder.write(&format!("lab/lab/a.{ending}"), bytes);
        assert_eq!(built(&folder, &format!("lab/lab/a.{ending}")), "1 2 3", "{ending}");
    }
    folder.write("lab/a.sln", r#"Project("{8BC9}") = "a", "Lab\a.vcxproj", "{1}""#);
    assert_eq!(built(&folder, "lab/a.sln"), "1 2 3");
    // All five build the same program.
    assert_eq!(built(&folder, "."), "1 2 3");
}

#[test]
fn a_project_brings_its_language_and_the_libraries_that_it_refers_to() {
    let folder = Folder::new();
    folder.write(
        "lab.slnx",
        r#"<Solution><Project Path="lib/lib.vcxproj"/><Project Path="lab/lab.vcxproj"/></Solution>"#,
    );
    let lab = r#"<Project><ItemDefinitionGroup><ClCompile><LanguageStandard>stdcpp20</LanguageStandard></ClCompile>
        </ItemDefinitionGroup><ClCompile Include="main.c"><CompileAs>CompileAsCpp</CompileAs></ClCompile>
        <ProjectReference Include="..\lib\lib.vcxproj"/></Project>"#;
    folder.write("lab/lab.vcxproj", lab);
    folder.write(
        "lab/main.c",
        "#include <cstdio>\nlong standard();\nint main() { printf(\"%ld\", standard()); }",
    );
    folder.write("lib/lib.vcxproj", r#"<Project><ClCompile Include="lib.cpp"/></Project>"#);
    folder.write("lib/lib.cpp", "long standard() { return __cplusplus / 100; }");
    assert_eq!(built(&folder, "lab.slnx"), "2020");
}

#[test]
fn a_folder_without_a_project_builds_the_students_own_sources() {
    let folder = Folder::new();
    let main =
        format!("#include \"D:\\lab\\level.h\"\n#include \"Inline.c\"\n// #include \"part.c\"\n{MAIN}");
    folder.write("hand in/glut/main.c", &main);
    folder.write("hand in/copy of main.c", &main);
    folder.write("hand in/inline.c", "int once = 1;");
    folder.write(
        "hand in/a/part.c",
        "int part(void) { return 1; }\n/* int main() {} */\n#if 0\nint main() {}\n#endif",
    );
    folder.write("hand in/b/part.h", "#define PART 2");
    folder.write("hand in/c/level.h", "#define LEVEL 3");
    for leftover in [
        "__MACOSX/x.c",
        "._main.c",
        ".vs/x.c",
        "CMakeFiles/id.c",
        "made/CMakeCache.txt",
        "made/made.c",
        "freeglut-3.2.1/include/GL/freeglut_std.h",
        "freeglut-3.2.1/progs/demo.c",
        "hand in/glew.c",
        "hand in/SOIL.c",
        "Makefile",
    ] {
        folder.write(leftover, format!("#error {leftover}\nint main() {{}}"));
    }
    assert_eq!(built(&folder, "."), "1 2 3");
}

#[test]
fn several_programs_are_named_and_get_a_status_of_their_own() {
    let folder = lab();
    let assert_names = |names: &str| {
        let output = folder.glclassic("cc lab").output().unwrap();
        assert!(output.status.code() == Some(3) && text(&output.stderr).contains(names), "{output:?}");
    };
    assert_names("lab/lab/draft.c, lab/lab/main.c");
    folder.write("lab/lab/a.dev", "[Project]\n[Unit1]\nFileName=main.c");
    folder.write("lab/lab/b.dev", "[Project]\n[Unit1]\nFileName=draft.c");
    assert_names("lab/lab/a.dev, lab/lab/b.dev");

    folder.write("cut.cbp", "<Project><Unit");
    assert_refused(&mut folder.glclassic("cc cut.cbp"), "cannot read cut.cbp");
    folder.write("empty/report.doc", "");
    assert_refused(&mut folder.glclassic("cc empty"), "no C or C++ source");
}
