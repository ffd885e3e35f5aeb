# The words of `mark` and `learn`.

## Names of objects

color-black = black
color-white = white
color-grey = grey
color-brown = brown
color-red = red
color-orange = orange
color-yellow = yellow
color-green = green
color-cyan = cyan
color-blue = blue
color-purple = purple
color-pink = pink
form-background = background
form-text = text
form-point = point
form-points = figure of points
form-circle = circle
form-lines = line
form-net = wire frame
form-ball = ball
form-disc = disc
form-shape = shape
place-top-left = at the upper left
place-top-middle = at the top
place-top-right = at the upper right
place-middle-left = on the left
place-middle-middle = in the middle
place-middle-right = on the right
place-bottom-left = at the lower left
place-bottom-middle = at the bottom
place-bottom-right = at the lower right
object-name = { $color } { $form } { $place }
way-left = { $pixels } pixels too far left
way-right = { $pixels } pixels too far right
way-up = { $pixels } pixels too high
way-down = { $pixels } pixels too low
way-both = { $across } and { $up }

## Differences from the solution

differs-blank = The picture is blank.
differs-window = The window has another size than the solution's.
differs-image = The picture has other colours, most of all { $place }.
differs-missing = The { $object } is missing.
differs-extra = There is an extra { $object }.
differs-partial = Only about { $share }% of the { $object } is drawn.
differs-place = The { $object } is { $way }. Check its coordinates and the order of its transforms.
differs-size = The { $object } has about { $share }% of the size that it should have.
differs-shape = The { $object } has another shape, or is turned another way.
differs-hollow = The { $object } is drawn as lines, and should be filled.
differs-filled = The { $object } is drawn filled, and should be only lines.
differs-hidden = The { $object } is covered by something that should lie behind it. Check the order of drawing.
differs-depth = The { $object } covers or is covered wrongly. Check the depth test.
differs-color = The { $object } is drawn in { $found } ({ $numbers }), and should be ({ $wanted }).
differs-shade = The { $object } is drawn in a shade that is too far off: ({ $numbers }) for ({ $wanted }).
differs-fog = The { $object } has other fog.
differs-detail = The { $object } has more or less detail, as at another depth of recursion.
differs-turn = The { $object } has not turned as it should.
differs-exits = The program ends by itself, and its window closes. Check that it calls glutMainLoop.
differs-inside = The { $object } has other colours within it.
differs-gaps = The { $object } has gaps.
differs-no-gaps = The { $object } is dotted in the solution, and is drawn solid.
differs-text = The text reads "{ $found }", and the solution's reads "{ $wanted }".
differs-text-place = The text differs from the solution's in its words, font or place.
differs-no-lighting = Lighting is off, so the objects are not shaded.
differs-lighting = Lighting is on, but the solution has none.
differs-unlit = The { $object } is drawn without lighting.
differs-lit = The { $object } is lit, and should have its plain colour.
differs-shading = The { $object } is shaded differently. Check the lights, the normals and the material.
differs-faceted = The { $object } shows its facets, and should be smooth. Check the normals and the shade model.
differs-smooth = The { $object } is smooth, and should show its facets.
differs-matt = The { $object } lacks its highlight.
differs-shiny = The { $object } has a highlight, and should be matt.
differs-wide-highlight = The highlight of the { $object } is too wide. Check its shininess.
differs-narrow-highlight = The highlight of the { $object } is too narrow. Check its shininess.
differs-no-textures = Nothing is textured.
differs-textures = Textures are used, but the solution has none.
differs-untextured = The { $object } lacks its texture.
differs-textured = The { $object } has a texture, and should have none.
differs-texture = The texture of the { $object } differs. Check its image, its coordinates and how it wraps.
differs-still = The picture stands still, although the solution is animated.
differs-moving = The picture moves, although the solution's stands still.
differs-pace = The frames are right, but follow each other at { $ratio } times the solution's speed.
remark-later = { $occasion }: { $remark }
remark-unsure = Perhaps: { $remark }
at-start = At the start
at-frame = At frame { $frame }
after-seconds = After { $seconds } s
after-input = After { $input }
after-all-input = A while after the last input
input-then = { $first }, and then { $next }
input-key = { $count } presses of the key { $key }
input-clicks = four clicks of the left button
input-right-click = a click of the right button
input-drag = a drag with the left button

## Rules on calls

rule-required = Uses { $calls }
rule-forbidden = Does without { $calls }
rule-used = The program uses { $call }, which is not allowed.
rule-unused = The program does not use { $calls }.

## Why there is no picture

stop-no-source = There is no C or C++ file in it.
stop-archive = Only zip archives are opened. Unpack { $file }, and mark again.
stop-unreadable = It cannot be read: { $error }
too-many-files = it has more than { $count } files
too-many-bytes = its files have more than { $size } MiB
stop-ambiguous = It holds more than one program. { $error }
stop-unbuilt = It does not build. { $error }
stop-building = The compiler ran out of time or memory.
stop-crashed = The program crashed ({ $signal }).
stop-failed = The program ended with status { $status }.
stop-no-frame = The program showed no frame, and ended with status { $status }.
stop-unshown = The program showed no frame. Check glutMainLoop, and glutSwapBuffers or glFlush.
stop-stalled = The program stood waiting, or the machine was too busy to run it.
stop-hung = The program showed no frame within { $seconds } s. It may wait for input, or be in an endless loop.
stop-slow = The program drew, but did not finish within { $seconds } s.
stop-memory = The program used more than { $size } MiB of memory.
stop-output = The program printed more than { $size } MiB. It may be asking for input again and again.
stop-unseen = Its frames cannot be compared: { $reason }.
solution-unusable = the solution cannot be marked against. { $remark }
solution-reads = It reads standard input, so give what it is to read as `input` in an assignment file.

## Results

verdict-pass = pass
verdict-review = review
verdict-fail = fail
check-runs = Builds and draws
check-objects = Objects
check-place = Place
check-size = Size and shape
check-color = Colour
check-lighting = Lighting
check-texturing = Texturing
check-motion = Motion
check-input = Input
picture-solution = Solution
picture-submission = Submission
picture-differences = Differences
log-compiler = The compiler's messages
log-doctor = The doctor's findings
log-program = The program's output
report-title = Marks
mark-input = Also compared: { $occasion }.
mark-skipped = Taken for no submission: { $file }.
mark-span = Motion is compared for { $seconds } s. For later events, give `frames` in an assignment file.
mark-menus = The solution has a menu, which is tried only if the assignment's events pick from it.
mark-summary = Submissions: { $count }. Pass: { $pass }. Fail: { $fail }. To review: { $review }.
mark-resumed = Unchanged since the last run, and not marked again: { $count }.
mark-interrupted = { $done } of { $count } are marked. The same command goes on from there.

## Exercises

learn-title = glclassic exercises
learn-goal = Goal
learn-yours = Your picture
learn-edit = Edit { $path }, and save it.
learn-checking = Building and checking…
learn-solved = Solved.
learn-unsolved = Not yet.
learn-all-solved = All the exercises are solved.
learn-progress = { $done } of { $count } solved
learn-hint = Hint { $number } of { $count }
learn-more-help = Show a hint
learn-next = Next exercise
learn-picture = Your picture is beside the goal in { $path }.
learn-keys = Type h for a hint, n for the next exercise, a number such as 03/1 for another, or q to stop, and press Enter.
