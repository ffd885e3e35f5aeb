### 由语言模型译自 gallery.en.ftl。

## The toolbar

scenes = 场景
scenes-hint = 显示场景列表
lesson = 讲义
lesson-hint = 在场景旁阅读讲义
source = 源码
source-hint = 显示绘制这幅图像的代码和着色器
lecture = 课件
lecture-hint = 制作或放映课件
undo = 撤销
undo-hint = 撤销对本场景的上一次修改
redo = 重做
redo-hint = 恢复刚撤销的修改
reset = 重置
reset-hint = 恢复默认配置并重新开始
pause = 暂停
pause-hint = 暂停时钟、定时器和 idle 回调
save-picture = 保存图片
save-picture-hint = 保存 1920×1080 的 PNG 图片，其中带有当前配置
copy-picture = 复制图片
copy-picture-hint = 把 1920×1080 的图片复制到剪贴板
save-setup = 保存配置
save-setup-hint = 把配置保存为 TOML 文件
present = 放映
present-hint = 全屏显示图像和参数
stop-presenting = 退出放映（Esc）
light = 浅色
light-hint = 使用白色背景，适合投影和打印
other-language = English
other-language-hint = 切换到英文原文
panel = 面板
panel-hint = 显示参数和 GL 状态
inspect = 检视
inspect-hint = 逐个调用地检视这一帧

## Scenes, lessons and source

search-scenes = 搜索（Ctrl+F）
no-scene-found = 没有包含所有这些词的场景。
no-lesson = 本场景没有讲义。可以在源文件旁的 README.md 中添加一节“## { $scene }: 标题”。
translation-credit = 本讲义由语言模型译自英文。
source-file = 文件
no-source = 找不到源文件。请在程序所在的项目目录中运行。
point-at-something = 把鼠标指向一个物体，或指向带圆点的代码行。
drawn-by = 由 { $file } 的第 { $line } 行绘制

## Knobs and files

knobs = 参数
remove = 删除
move-up = 上移
move-down = 下移
open-dialog = 打开…
save-dialog = 保存…
path-to-write = 文件路径
path-to-read = 拖入文件或输入路径
close-file = 关闭文件
reading = 正在读取 { $file }
takes-no-file = 本场景不接受文件。
takes-only = 本场景只接受扩展名为 { $endings } 的文件。
or = 、
dismiss = 知道了
cancel = 取消

## Set-ups

saved = 已保存到 { $path }
copied = 图片已复制到剪贴板。
drawing-slide = 正在按幻灯片尺寸绘制图片
picture-not-finished = 离开场景时图片尚未绘制完成，因此没有保存或复制。
cannot-save = 无法保存：{ $reason }
setups-not-stored = 关闭窗口后配置将不会保留。无法写入 { $error }
unknown-scene = 本程序没有名为 `{ $scene }` 的场景。
unknown-knob = 本场景没有可由配置设定的参数 `{ $knob }`，已将其忽略。
unsuitable-value = `{ $value }` 不适用于参数 `{ $knob }`（取值：{ $accepts }），已将其忽略。
unknown-override = 无法用 `{ $value }` 覆盖 `{ $name }`，已将其忽略。
no-setup = { $path }：这张图片不带配置。只有 glclassic 保存的 PNG 文件才带有配置，图片编辑器或聊天软件可能会把它去掉。
no-version = 文件中没有 `version = 1` 这一行，因此不是配置或课件
newer-version = 此文件的版本为 { $version }，需要更新的 glclassic 才能打开

## Lectures

add-slide = 添加一页
add-slide-hint = 把当前配置添加到当前页之后
replace-slide = 用当前配置替换
undo-slides = 找回
slide = 第 { $number } 页
slide-title = 标题 { $number }
no-slides = 调好一个场景后，把它添加为一页。之后可用 PageUp 和 PageDown 翻页。
open-lecture = 打开
save-lecture-as = 另存为
save-lecture = 保存课件
unsaved = （未保存）
file-exists = { $path } 已存在，或在打开后被修改过。请换一个名字。
close-lecture = 关闭
save-lecture-first = 请先保存当前课件，再打开另一个。
lecture-not-stored = 若不保存，关闭窗口后课件将丢失。无法写入 { $error }
lecture-set-aside = 尚未保存的课件已移至 { $path }

## The shader editor

translation = 翻译结果
translation-hint = 宿主 GL 实际编译的代码
save = 保存
revert = 还原
draft-of-file = 这是之前输入但尚未保存的文本。点击“还原”可恢复文件中的内容。
draft-of-preset = 这是之前输入但尚未保存的文本。点击“还原”可恢复原文。
draft-not-stored = 关闭窗口后这段文本将不会保留。无法写入 { $error }
file-changed-too = 文件也已被修改。“保存”会保留这里的文本，“还原”则采用文件中的内容。
