## The toolbar

scenes = Scenes
scenes-hint = Show the list of scenes
lesson = Lesson
lesson-hint = Read the lesson beside the scene
source = Source
source-hint = Show the code and the shaders that drew the picture
lecture = Lecture
lecture-hint = Make or give a lecture
undo = Undo
undo-hint = Undo the last change to this scene
redo = Redo
redo-hint = Make the change again
reset = Reset
reset-hint = Start the scene again from its defaults
pause = Pause
pause-hint = Stop the clock, timers and idle
save-picture = Save picture
save-picture-hint = Save a PNG of 1920×1080 that carries its set-up
copy-picture = Copy picture
copy-picture-hint = Copy the picture at 1920×1080
save-setup = Save set-up
save-setup-hint = Save the set-up as a TOML file
present = Present
present-hint = Give the whole screen to the picture and the knobs
stop-presenting = Leave (Esc)
light = Light
light-hint = Draw on white, for projectors and print
other-language = 中文
other-language-hint = Switch to Chinese, as a language model has translated it
panel = Panel
panel-hint = Show knobs and GL state
inspect = Inspect
inspect-hint = Step through the frame

## Scenes, lessons and source

search-scenes = Search (Ctrl+F)
no-scene-found = No scene has all of these words.
no-lesson = This scene has no lesson. To give it one, write a section "## { $scene }: Title" in a README.md beside its source.
translation-credit = A language model has translated this lesson.
source-file = File
no-source = The source file was not found. Run the program from its project.
point-at-something = Point at an object, or at a line with a dot.
drawn-by = Drawn by line { $line } of { $file }

## Knobs and files

knobs = Knobs
remove = Remove
move-up = Move up
move-down = Move down
open-dialog = Open…
save-dialog = Save…
path-to-write = a path
path-to-read = drop a file, or type
close-file = Close the file
reading = Reading { $file }
takes-no-file = This scene takes no file.
takes-only = This scene takes only files that end in { $endings }.
or = { " or " }
dismiss = Dismiss
cancel = Cancel

## Set-ups

saved = Saved { $path }
copied = The picture is on the clipboard.
drawing-slide = Drawing the picture at the size of a slide
picture-not-finished = The picture was not finished when you left its scene, so it is neither saved nor copied.
cannot-save = Cannot save: { $reason }
setups-not-stored = Set-ups will not outlast the window. Cannot write { $error }
unknown-scene = This program has no scene named `{ $scene }`.
unknown-knob = This scene has no knob `{ $knob }` that a set-up can set. It is left out.
unsuitable-value = `{ $value }` does not suit the knob `{ $knob }`, which takes { $accepts }. It is left out.
unknown-override = `{ $name }` cannot be overridden with `{ $value }`. It is left out.
no-setup = { $path }: this picture carries no set-up. Only the PNG files that glclassic writes do, and editors or chat programs may strip it.
no-version = this is no set-up or lecture, since it lacks the line `version = 1`
newer-version = this file has version { $version }, and needs a newer glclassic

## Lectures

add-slide = Add slide
add-slide-hint = Add the set-up on show, after the current slide
replace-slide = Replace with the set-up on show
undo-slides = Bring back
slide = Slide { $number }
slide-title = Title { $number }
no-slides = Set a scene up and add it as a slide. PageUp and PageDown then go through the slides.
open-lecture = open
save-lecture-as = save as
save-lecture = Save lecture
unsaved = (not saved)
file-exists = { $path } exists already, or has changed since it was opened. Give another name.
close-lecture = Close
save-lecture-first = Save this lecture before you open another.
lecture-not-stored = The lecture will not outlast the window unless you save it. Cannot write { $error }
lecture-set-aside = The lecture that you had not saved is now in { $path }

## The shader editor

translation = Translation
translation-hint = What the host compiles
save = Save
revert = Revert
draft-of-file = This text was typed earlier, and is not saved. Revert takes the file's.
draft-of-preset = This text was typed earlier, and is not saved. Revert takes the original.
draft-not-stored = This text will not outlast the window. Cannot write to { $error }
file-changed-too = The file has changed too. Save keeps this text, and Revert takes the file's.
