# `make run` and `make test` install what a fresh Debian or Ubuntu lacks. Elsewhere, use cargo directly.

export PATH := $(HOME)/.cargo/bin:$(PATH)

BUILD_PACKAGES := ca-certificates curl gcc libc6-dev
# Mesa, the libraries that winit opens at run time, and fonts for rare signs and Chinese.
RUN_PACKAGES := $(BUILD_PACKAGES) libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2 libglx-mesa0 \
	libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 libxkbcommon-x11-0 \
	libwayland-client0 libwayland-egl1 fontconfig-config fonts-dejavu-core fonts-wqy-microhei
TEST_PACKAGES := $(RUN_PACKAGES) g++ libglu1-mesa-dev freeglut3-dev libgl-dev libegl-dev libx11-dev xvfb xdotool glslang-tools \
	assimp-testmodels

# Mesa offers more than it is asked for, and its disk cache lets ES accept shaders that only core compiled.
TEST_ENV := MESA_SHADER_CACHE_DISABLE=true MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 \
	MESA_GLES_VERSION_OVERRIDE=3.0

.PHONY: run build test

# Opens the gallery, or with no display draws it to files.
run:
	@.ci/install $(RUN_PACKAGES)
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" != Linux ]; then \
		cargo run --locked; \
	else \
		cargo run --locked -- render --all --out target/gallery && \
		echo "There is no display, so the gallery was drawn to $(CURDIR)/target/gallery"; \
	fi

# Leaves target/release/glclassic.
build:
	@.ci/install $(BUILD_PACKAGES)
	cargo build --locked --release

test:
	@.ci/install --lints $(TEST_PACKAGES)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo check --locked --package glclassic --no-default-features
	$(TEST_ENV) cargo test --locked --workspace
