# `mark` 和 `learn` 的用语。

## Names of objects

color-black = 黑色
color-white = 白色
color-grey = 灰色
color-brown = 棕色
color-red = 红色
color-orange = 橙色
color-yellow = 黄色
color-green = 绿色
color-cyan = 青色
color-blue = 蓝色
color-purple = 紫色
color-pink = 粉色
form-background = 背景
form-text = 文字
form-point = 点
form-points = 点阵图形
form-circle = 圆
form-lines = 线条
form-net = 线框
form-ball = 球
form-disc = 圆盘
form-shape = 图形
place-top-left = 左上方
place-top-middle = 上方
place-top-right = 右上方
place-middle-left = 左侧
place-middle-middle = 中间
place-middle-right = 右侧
place-bottom-left = 左下方
place-bottom-middle = 下方
place-bottom-right = 右下方
object-name = { $place }的{ $color }{ $form }
way-left = 偏左 { $pixels } 像素
way-right = 偏右 { $pixels } 像素
way-up = 偏高 { $pixels } 像素
way-down = 偏低 { $pixels } 像素
way-both = { $across }、{ $up }

## Differences from the solution

differs-blank = 画面是空白的。
differs-window = 窗口大小与参考答案不同。
differs-image = 画面的颜色不对，主要在{ $place }。
differs-missing = 缺少{ $object }。
differs-extra = 多出了{ $object }。
differs-partial = { $object }只画出了约 { $share }%。
differs-place = { $object }{ $way }。请检查它的坐标和变换的顺序。
differs-size = { $object }的大小约为应有大小的 { $share }%。
differs-shape = { $object }的形状或朝向不对。
differs-hollow = { $object }只画了线条，而它应当是实心的。
differs-filled = { $object }画成了实心的，而它应当只有线条。
differs-hidden = { $object }被本应在它后面的东西遮住了。请检查绘制顺序。
differs-depth = { $object }的遮挡关系不对。请检查深度测试。
differs-color = { $object }画成了{ $found }（{ $numbers }），应为（{ $wanted }）。
differs-shade = { $object }的深浅相差太大：画成了（{ $numbers }），应为（{ $wanted }）。
differs-fog = { $object }的雾效不同。
differs-detail = { $object }的细节多少不同，可能是递归深度不对。
differs-turn = { $object }没有按要求转动。
differs-exits = 程序自行结束，窗口随之关闭。请检查是否调用了 glutMainLoop。
differs-inside = { $object }内部的颜色分布不对。
differs-gaps = { $object }有缺口。
differs-no-gaps = { $object }在参考答案中是虚线，却画成了实线。
differs-text = 文字是“{ $found }”，而参考答案是“{ $wanted }”。
differs-text-place = 文字的内容、字体或位置与参考答案不同。
differs-no-lighting = 没有开启光照，物体缺少明暗。
differs-lighting = 开启了光照，而参考答案没有使用光照。
differs-unlit = { $object }没有使用光照。
differs-lit = { $object }受到了光照，而它应当保持纯色。
differs-shading = { $object }的明暗不对。请检查光源、法线和材质。
differs-faceted = { $object }能看出一个个面片，而它应当是光滑的。请检查法线和着色模式。
differs-smooth = { $object }是光滑的，而它应当显示出面片。
differs-matt = { $object }缺少高光。
differs-shiny = { $object }带有高光，而它应当没有。
differs-wide-highlight = { $object }的高光太大。请检查高光指数。
differs-narrow-highlight = { $object }的高光太小。请检查高光指数。
differs-no-textures = 没有任何物体贴上纹理。
differs-textures = 使用了纹理，而参考答案没有使用。
differs-untextured = { $object }缺少纹理。
differs-textured = { $object }贴了纹理，而它不应有纹理。
differs-texture = { $object }的纹理不对。请检查图像、纹理坐标和环绕方式。
differs-still = 画面静止不动，而参考答案是动画。
differs-moving = 画面在动，而参考答案是静止的。
differs-pace = 每一帧都正确，但播放速度是参考答案的 { $ratio } 倍。
remark-later = { $occasion }：{ $remark }
remark-unsure = 可能的问题：{ $remark }
at-start = 开始时
at-frame = 第 { $frame } 帧
after-seconds = { $seconds } 秒后
after-input = { $input }后
after-all-input = 最后一次输入过后不久
input-then = { $first }、再{ $next }
input-key = 按 { $count } 次 { $key } 键
input-clicks = 单击四次左键
input-right-click = 单击右键
input-drag = 按住左键拖动

## Rules on calls

rule-required = 使用 { $calls }
rule-forbidden = 不使用 { $calls }
rule-used = 程序使用了不允许的 { $call }。
rule-unused = 程序没有使用 { $calls }。

## Why there is no picture

stop-no-source = 其中没有 C 或 C++ 文件。
stop-archive = 只能打开 zip 压缩包。请先解压 { $file }，再重新评分。
stop-unreadable = 无法读取：{ $error }
too-many-files = 文件超过 { $count } 个
too-many-bytes = 文件总大小超过 { $size } MiB
stop-ambiguous = 其中有不止一个程序。{ $error }
stop-unbuilt = 编译失败。{ $error }
stop-building = 编译超出了时间或内存限制。
stop-crashed = 程序崩溃了（{ $signal }）。
stop-failed = 程序以状态 { $status } 退出。
stop-no-frame = 程序没有显示任何一帧，就以状态 { $status } 退出了。
stop-unshown = 程序没有显示任何一帧。请检查 glutMainLoop，以及 glutSwapBuffers 或 glFlush。
stop-stalled = 程序一直在等待，或者机器太忙而没能运行它。
stop-hung = 程序在 { $seconds } 秒内没有显示任何一帧。它可能在等待输入，或陷入了死循环。
stop-slow = 程序画出了图像，但没有在 { $seconds } 秒内完成。
stop-memory = 程序使用的内存超过了 { $size } MiB。
stop-output = 程序的输出超过了 { $size } MiB。它可能在反复请求输入。
stop-unseen = 无法比较它的画面：{ $reason }。
solution-unusable = 无法以这份参考答案评分。{ $remark }
solution-reads = 它会读取标准输入，请在作业文件的 `input` 中给出输入内容。

## Results

verdict-pass = 通过
verdict-review = 待复核
verdict-fail = 未通过
check-runs = 编译与运行
check-objects = 物体
check-place = 位置
check-size = 大小与形状
check-color = 颜色
check-lighting = 光照
check-texturing = 纹理
check-motion = 运动
check-input = 交互
picture-solution = 参考答案
picture-submission = 提交的作业
picture-differences = 差异
log-compiler = 编译器的消息
log-doctor = 诊断结果
log-program = 程序的输出
report-title = 评分结果
mark-input = 另外比较：{ $occasion }。
mark-skipped = 未当作作业：{ $file }。
mark-span = 比较的是前 { $seconds } 秒的运动。要检查更晚的情况，请在作业文件中给出 `frames`。
mark-menus = 参考答案带有菜单；只有作业文件的 events 选择了菜单项，才会测试菜单。
mark-summary = 共 { $count } 份：通过 { $pass } 份，未通过 { $fail } 份，待复核 { $review } 份。
mark-resumed = 有 { $count } 份自上次运行以来没有变化，未重新评分。
mark-interrupted = 已评完 { $count } 份中的 { $done } 份。再次运行同一命令即可继续。

## Exercises

learn-title = glclassic 练习
learn-goal = 目标
learn-yours = 你的画面
learn-edit = 请编辑并保存 { $path }。
learn-checking = 正在编译和检查……
learn-solved = 完成了。
learn-unsolved = 还没有完成。
learn-all-solved = 所有练习都完成了。
learn-progress = 已完成 { $done } / { $count }
learn-hint = 提示 { $number } / { $count }
learn-more-help = 显示提示
learn-next = 下一题
learn-picture = 你的画面与目标并排保存在 { $path } 中。
learn-keys = 输入 h 查看提示，n 进入下一题，03/1 这样的编号切换练习，q 退出，然后按回车。
