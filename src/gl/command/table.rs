//! Every call that changes something, declared once.
//!
//! A row gives the call's class, its variant of [`Command`](super::Command), its Rust signature, and
//! the same call in C. From it come the public method, recording, printing and replay on a driver. The
//! work itself is the method of the same name on the context's `Machine`.
//!
//! | class    | compiled into lists | allowed between `begin` and `end` |
//! |----------|---------------------|-----------------------------------|
//! | `vertex` | yes                 | yes                               |
//! | `state`  | yes                 | no                                |
//! | `object` | no                  | no                                |
//! | `client` | no                  | yes                               |
//!
//! An argument marked `#[into]` takes anything that converts to its type.

macro_rules! with_calls {
    ($consumer:ident) => { $consumer! {
        // Vertices

        /// Starts a primitive. Until `end`, only vertices, their attributes and materials may follow.
        #[doc(alias = "glBegin")]
        state Begin: pub fn begin(mode: Primitive) => glBegin(mode);
        /// Ends the primitive. Vertices that complete nothing are dropped.
        #[doc(alias = "glEnd")]
        vertex End: pub fn end() => glEnd();
        /// Adds a vertex, with the current colour, normal and texture coordinates.
        #[doc(alias = "glVertex", alias = "glVertex2f", alias = "glVertex3f", alias = "glVertex3fv")]
        vertex Vertex: pub fn vertex(#[into] position: Coords)
            => glVertex4f(position.0.x, position.0.y, position.0.z, position.0.w);
        /// Sets the colour of the vertices that follow.
        #[doc(alias = "glColor", alias = "glColor3f", alias = "glColor4f", alias = "glColor3ub")]
        vertex Color: pub fn color(#[into] color: Color) => glColor4f(color.0.x, color.0.y, color.0.z, color.0.w);
        /// Sets the normal of the vertices that follow.
        #[doc(alias = "glNormal", alias = "glNormal3f", alias = "glNormal3fv")]
        vertex Normal: pub fn normal(#[into] normal: Vec3) => glNormal3f(normal.x, normal.y, normal.z);
        /// Sets the first unit's texture coordinate for the vertices that follow.
        #[doc(alias = "glTexCoord", alias = "glTexCoord2f")]
        vertex TexCoord: pub fn tex_coord(#[into] at: Coords) => glTexCoord4f(at.0.x, at.0.y, at.0.z, at.0.w);
        /// Sets any unit's texture coordinate for the vertices that follow.
        #[doc(alias = "glMultiTexCoord", alias = "glMultiTexCoord2f")]
        vertex MultiTexCoord: pub fn multi_tex_coord(unit: TextureUnit, #[into] at: Coords)
            => glMultiTexCoord4f(unit, at.0.x, at.0.y, at.0.z, at.0.w);
        /// Sets the colour that `Capability::ColorSum` adds after texturing.
        #[doc(alias = "glSecondaryColor3f")]
        vertex SecondaryColor: pub fn secondary_color(#[into] color: Color)
            => glSecondaryColor3f(color.0.x, color.0.y, color.0.z);
        /// Sets the distance that fog uses under `FogSource::FogCoord`.
        #[doc(alias = "glFogCoordf")]
        vertex FogCoord: pub fn fog_coord(distance: f32) => glFogCoordf(distance);
        /// Says whether the edges that start at the following vertices show in a polygon's outline.
        #[doc(alias = "glEdgeFlag")]
        vertex EdgeFlag: pub fn edge_flag(boundary: bool) => glEdgeFlag(boundary);
        /// Sets the colour index, which can be queried but draws nothing: all buffers hold RGBA.
        #[doc(alias = "glIndexf")]
        vertex Index: pub fn index(index: f32) => glIndexf(index);
        /// Draws the rectangle between two corners, in the plane z = 0.
        #[doc(alias = "glRectf")]
        state Rect: pub fn rect(#[into] from: Vec2, #[into] to: Vec2) => glRectf(from.x, from.y, to.x, to.y);

        // Transformation

        /// Chooses the stack that matrix calls act on.
        #[doc(alias = "glMatrixMode")]
        state MatrixMode: pub fn matrix_mode(mode: MatrixMode) => glMatrixMode(mode);
        /// Saves a copy of the current matrix.
        #[doc(alias = "glPushMatrix")]
        state PushMatrix: pub fn push_matrix() => glPushMatrix();
        /// Goes back to the matrix saved last.
        #[doc(alias = "glPopMatrix")]
        state PopMatrix: pub fn pop_matrix() => glPopMatrix();
        /// Replaces the current matrix with the identity.
        #[doc(alias = "glLoadIdentity")]
        state LoadIdentity: pub fn load_identity() => glLoadIdentity();
        /// Replaces the current matrix.
        #[doc(alias = "glLoadMatrixf", alias = "glLoadTransposeMatrixf")]
        state LoadMatrix: pub fn load_matrix(matrix: Mat4) => glLoadMatrixf(matrix);
        /// Multiplies the current matrix from the right, so that `matrix` acts on vertices first.
        #[doc(alias = "glMultMatrixf", alias = "glMultTransposeMatrixf")]
        state MultMatrix: pub fn mult_matrix(matrix: Mat4) => glMultMatrixf(matrix);
        /// Multiplies the current matrix by a translation.
        #[doc(alias = "glTranslatef")]
        state Translate: pub fn translate(#[into] by: Vec3) => glTranslatef(by.x, by.y, by.z);
        /// Multiplies the current matrix by a rotation, anticlockwise when `axis` points at the viewer.
        #[doc(alias = "glRotatef")]
        state Rotate: pub fn rotate(degrees: f32, #[into] axis: Vec3) => glRotatef(degrees, axis.x, axis.y, axis.z);
        /// Multiplies the current matrix by a scaling.
        #[doc(alias = "glScalef")]
        state Scale: pub fn scale(#[into] by: Vec3) => glScalef(by.x, by.y, by.z);
        /// Multiplies the current matrix by a parallel projection. `near` and `far` count along −z.
        #[doc(alias = "glOrtho")]
        state Ortho: pub fn ortho(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32)
            => glOrtho(Double(left), Double(right), Double(bottom), Double(top), Double(near), Double(far));
        /// Multiplies the current matrix by a perspective projection through a window on the near plane.
        #[doc(alias = "glFrustum")]
        state Frustum: pub fn frustum(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32)
            => glFrustum(Double(left), Double(right), Double(bottom), Double(top), Double(near), Double(far));
        /// Sets the rectangle of pixels that the view volume maps to, from its lower left corner.
        #[doc(alias = "glViewport")]
        state Viewport: pub fn viewport(x: i32, y: i32, width: i32, height: i32) => glViewport(x, y, width, height);
        /// Sets the depths, from 0 to 1, that the near and far planes map to.
        #[doc(alias = "glDepthRange")]
        state DepthRange: pub fn depth_range(near: f32, far: f32) => glDepthRange(Double(near), Double(far));
        /// Keeps what lies where `ax + by + cz + d ≥ 0`, in the object space of this moment.
        #[doc(alias = "glClipPlane")]
        state ClipPlane: pub fn clip_plane(plane: ClipPlane, #[into] equation: Vec4)
            => glClipPlane(plane, equation.as_dvec4());

        // Switches and stacks of state

        /// Turns a capability on.
        #[doc(alias = "glEnable")]
        state Enable: pub fn enable(#[into] capability: Capability) => glEnable(capability);
        /// Turns a capability off.
        #[doc(alias = "glDisable")]
        state Disable: pub fn disable(#[into] capability: Capability) => glDisable(capability);
        /// Records a preference. Results are always the nicest.
        #[doc(alias = "glHint")]
        state Hint: pub fn hint(target: HintTarget, mode: HintMode) => glHint(target, mode);
        /// Saves groups of state.
        #[doc(alias = "glPushAttrib")]
        state PushAttrib: pub fn push_attrib(mask: AttribMask) => glPushAttrib(mask);
        /// Restores the groups of state saved last.
        #[doc(alias = "glPopAttrib")]
        state PopAttrib: pub fn pop_attrib() => glPopAttrib();
        /// Saves the vertex arrays, the pixel store, or both.
        #[doc(alias = "glPushClientAttrib")]
        client PushClientAttrib: pub fn push_client_attrib(mask: ClientAttribMask) => glPushClientAttrib(mask);
        /// Restores the client state saved last.
        #[doc(alias = "glPopClientAttrib")]
        client PopClientAttrib: pub fn pop_client_attrib() => glPopClientAttrib();

        // Lighting and fog

        /// Sets a property of a light. Positions and directions take the modelview matrix of this moment.
        #[doc(alias = "glLightf", alias = "glLightfv")]
        state Light: pub fn light(light: Light, name: LightParam, #[into] value: Params)
            => glLightfv(light, name, value);
        /// Sets a property of the lighting equation as a whole.
        #[doc(alias = "glLightModeli", alias = "glLightModelfv")]
        state LightModel: pub fn light_model(name: LightModelParam, #[into] value: Params)
            => glLightModelfv(name, value);
        /// Sets a property of the surface that is lit.
        #[doc(alias = "glMaterialf", alias = "glMaterialfv")]
        vertex Material: pub fn material(face: Face, name: MaterialParam, #[into] value: Params)
            => glMaterialfv(face, name, value);
        /// Chooses the material colours that follow the current colour under `Capability::ColorMaterial`.
        #[doc(alias = "glColorMaterial")]
        state ColorMaterial: pub fn color_material(face: Face, name: MaterialParam) => glColorMaterial(face, name);
        /// Chooses between one colour per primitive and colours blended between its vertices.
        #[doc(alias = "glShadeModel")]
        state ShadeModel: pub fn shade_model(model: ShadeModel) => glShadeModel(model);
        /// Sets a property of the fog.
        #[doc(alias = "glFogf", alias = "glFogi", alias = "glFogfv")]
        state Fog: pub fn fog(name: FogParam, #[into] value: Params) => glFogfv(name, value);

        // Rasterisation

        /// Sets the width of points, in pixels.
        #[doc(alias = "glPointSize")]
        state PointSize: pub fn point_size(size: f32) => glPointSize(size);
        /// Sets how points shrink and fade with distance.
        #[doc(alias = "glPointParameterf", alias = "glPointParameterfv")]
        state PointParameter: pub fn point_parameter(name: PointParam, #[into] value: Params)
            => glPointParameterfv(name, value);
        /// Sets the width of lines, in pixels.
        #[doc(alias = "glLineWidth")]
        state LineWidth: pub fn line_width(width: f32) => glLineWidth(width);
        /// Sets the dashes of lines: each bit of `pattern`, lowest first, covers `factor` pixels.
        #[doc(alias = "glLineStipple")]
        state LineStipple: pub fn line_stipple(factor: i32, pattern: u16) => glLineStipple(factor, pattern);
        /// Chooses the faces that `Capability::CullFace` drops.
        #[doc(alias = "glCullFace")]
        state CullFace: pub fn cull_face(face: Face) => glCullFace(face);
        /// Says which order of corners, on screen, makes a front face.
        #[doc(alias = "glFrontFace")]
        state FrontFace: pub fn front_face(winding: Winding) => glFrontFace(winding);
        /// Draws polygons filled, as outlines, or as their corners.
        #[doc(alias = "glPolygonMode")]
        state PolygonMode: pub fn polygon_mode(face: Face, mode: PolygonMode) => glPolygonMode(face, mode);
        /// Moves polygons back by `factor` times their depth slope, plus `units` steps of the depth buffer.
        #[doc(alias = "glPolygonOffset")]
        state PolygonOffset: pub fn polygon_offset(factor: f32, units: f32) => glPolygonOffset(factor, units);
        /// Sets the 32×32 [bitmap](Pixels::bitmap) that masks filled polygons.
        #[doc(alias = "glPolygonStipple")]
        state PolygonStipple: pub fn polygon_stipple(mask: Pixels<'a>) => glPolygonStipple(mask);

        // Fragments and the framebuffer

        /// Sets the rectangle outside which `Capability::ScissorTest` draws and clears nothing.
        #[doc(alias = "glScissor")]
        state Scissor: pub fn scissor(x: i32, y: i32, width: i32, height: i32) => glScissor(x, y, width, height);
        /// Sets the share of samples that `Capability::SampleCoverage` keeps.
        #[doc(alias = "glSampleCoverage")]
        state SampleCoverage: pub fn sample_coverage(value: f32, invert: bool) => glSampleCoverage(value, invert);
        /// Keeps fragments whose alpha compares well with `reference`.
        #[doc(alias = "glAlphaFunc")]
        state AlphaFunc: pub fn alpha_func(func: CompareFunc, reference: f32) => glAlphaFunc(func, reference);
        /// Keeps fragments where `reference` compares well with the stored stencil value, both masked.
        #[doc(alias = "glStencilFunc")]
        state StencilFunc: pub fn stencil_func(func: CompareFunc, reference: i32, mask: u32)
            => glStencilFunc(func, reference, mask);
        /// Says what happens when the stencil test fails, when the depth test fails, and when both pass.
        #[doc(alias = "glStencilOp")]
        state StencilOp: pub fn stencil_op(fail: StencilOp, depth_fail: StencilOp, pass: StencilOp)
            => glStencilOp(fail, depth_fail, pass);
        /// Chooses the stencil bits that can be written.
        #[doc(alias = "glStencilMask")]
        state StencilMask: pub fn stencil_mask(mask: u32) => glStencilMask(mask);
        /// Like `stencil_func`, for front faces, back faces or both.
        #[doc(alias = "glStencilFuncSeparate")]
        state StencilFuncSeparate: pub fn stencil_func_separate(face: Face, func: CompareFunc, reference: i32, mask: u32)
            => glStencilFuncSeparate(face, func, reference, mask);
        /// Like `stencil_op`, for front faces, back faces or both.
        #[doc(alias = "glStencilOpSeparate")]
        state StencilOpSeparate: pub fn stencil_op_separate(
            face: Face, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp
        ) => glStencilOpSeparate(face, fail, depth_fail, pass);
        /// Like `stencil_mask`, for front faces, back faces or both.
        #[doc(alias = "glStencilMaskSeparate")]
        state StencilMaskSeparate: pub fn stencil_mask_separate(face: Face, mask: u32)
            => glStencilMaskSeparate(face, mask);
        /// After `Face::Back`, the stencil calls that name no face set the test that back faces get under
        /// `Capability::StencilTestTwoSide`.
        #[doc(alias = "glActiveStencilFaceEXT")]
        state ActiveStencilFace: pub fn active_stencil_face(face: Face) => glActiveStencilFaceEXT(face);
        /// Keeps fragments whose depth compares well with the stored one.
        #[doc(alias = "glDepthFunc")]
        state DepthFunc: pub fn depth_func(func: CompareFunc) => glDepthFunc(func);
        /// Says whether depths are written.
        #[doc(alias = "glDepthMask")]
        state DepthMask: pub fn depth_mask(write: bool) => glDepthMask(write);
        /// Sets the weights of the new and the stored colour.
        #[doc(alias = "glBlendFunc")]
        state BlendFunc: pub fn blend_func(source: BlendFactor, destination: BlendFactor)
            => glBlendFunc(source, destination);
        /// Sets those weights for colour and for alpha apart.
        #[doc(alias = "glBlendFuncSeparate")]
        state BlendFuncSeparate: pub fn blend_func_separate(
            source: BlendFactor, destination: BlendFactor, source_alpha: BlendFactor, destination_alpha: BlendFactor
        ) => glBlendFuncSeparate(source, destination, source_alpha, destination_alpha);
        /// Chooses how the weighted colours are joined.
        #[doc(alias = "glBlendEquation")]
        state BlendEquation: pub fn blend_equation(equation: BlendEquation) => glBlendEquation(equation);
        /// Chooses that for colour and for alpha apart.
        #[doc(alias = "glBlendEquationSeparate")]
        state BlendEquationSeparate: pub fn blend_equation_separate(color: BlendEquation, alpha: BlendEquation)
            => glBlendEquationSeparate(color, alpha);
        /// Sets the colour of the constant blend factors.
        #[doc(alias = "glBlendColor")]
        state BlendColor: pub fn blend_color(#[into] color: Color)
            => glBlendColor(color.0.x, color.0.y, color.0.z, color.0.w);
        /// Chooses the operation of `Capability::ColorLogicOp`.
        #[doc(alias = "glLogicOp")]
        state LogicOp: pub fn logic_op(op: LogicOp) => glLogicOp(op);
        /// Chooses the channels that are written.
        #[doc(alias = "glColorMask")]
        state ColorMask: pub fn color_mask(red: bool, green: bool, blue: bool, alpha: bool)
            => glColorMask(red, green, blue, alpha);
        /// Sets the write mask of colour indices, which only queries see.
        #[doc(alias = "glIndexMask")]
        state IndexMask: pub fn index_mask(mask: u32) => glIndexMask(mask);
        /// Chooses the colour buffers that are drawn to.
        #[doc(alias = "glDrawBuffer")]
        state DrawBuffer: pub fn draw_buffer(buffer: ColorBuffer) => glDrawBuffer(buffer);
        /// Chooses a buffer for each of a fragment's colours. Without a shader, all get the same colour.
        #[doc(alias = "glDrawBuffers")]
        state DrawBuffers: pub fn draw_buffers(#[into] buffers: Data<'a, ColorBuffer>)
            => glDrawBuffers(buffers.len() as i32, buffers);
        /// Chooses the colour buffer that is read from.
        #[doc(alias = "glReadBuffer")]
        state ReadBuffer: pub fn read_buffer(buffer: ColorBuffer) => glReadBuffer(buffer);
        /// Fills buffers with their clear values, within the scissor and the write masks.
        #[doc(alias = "glClear")]
        state Clear: pub fn clear(mask: ClearMask) => glClear(mask);
        /// Sets the colour that `clear` fills with.
        #[doc(alias = "glClearColor")]
        state ClearColor: pub fn clear_color(#[into] color: Color)
            => glClearColor(color.0.x, color.0.y, color.0.z, color.0.w);
        /// Sets the depth that `clear` fills with.
        #[doc(alias = "glClearDepth")]
        state ClearDepth: pub fn clear_depth(depth: f32) => glClearDepth(Double(depth));
        /// Sets the stencil value that `clear` fills with.
        #[doc(alias = "glClearStencil")]
        state ClearStencil: pub fn clear_stencil(value: i32) => glClearStencil(value);
        /// Sets the colour that `clear` fills the accumulation buffer with.
        #[doc(alias = "glClearAccum")]
        state ClearAccum: pub fn clear_accum(#[into] color: Color)
            => glClearAccum(color.0.x, color.0.y, color.0.z, color.0.w);
        /// Sets the clear colour index, which only queries see.
        #[doc(alias = "glClearIndex")]
        state ClearIndex: pub fn clear_index(index: f32) => glClearIndex(index);
        /// Adds the picture to the accumulation buffer, scales that buffer, or draws it.
        #[doc(alias = "glAccum")]
        state Accum: pub fn accum(op: AccumOp, value: f32) => glAccum(op, value);
        /// Hands everything drawn so far to the host.
        #[doc(alias = "glFlush")]
        object Flush: pub fn flush() => glFlush();
        /// Waits until everything drawn so far is in the framebuffer.
        #[doc(alias = "glFinish")]
        object Finish: pub fn finish() => glFinish();

        // Textures

        /// Chooses the unit that texture calls act on.
        #[doc(alias = "glActiveTexture")]
        state ActiveTexture: pub fn active_texture(unit: TextureUnit) => glActiveTexture(unit);
        /// Makes a texture current on the active unit, and creates it if the name is new.
        #[doc(alias = "glBindTexture")]
        state BindTexture: pub fn bind_texture(target: TextureTarget, name: u32) => glBindTexture(target, name);
        /// Deletes textures. Units that had one bound go back to texture 0.
        #[doc(alias = "glDeleteTextures")]
        object DeleteTextures: pub fn delete_textures(#[into] names: Data<'a, u32>)
            => glDeleteTextures(names.len() as i32, names);
        /// Sets a texture's priority, which only queries see.
        #[doc(alias = "glPrioritizeTextures")]
        state PrioritizeTexture: pub fn prioritize_texture(name: u32, priority: f32)
            => glPrioritizeTextures(1, Data::from(&[name]), Data::from(&[priority]));
        /// Sets a filter, a wrap mode or another property of the bound texture.
        #[doc(alias = "glTexParameteri", alias = "glTexParameterf", alias = "glTexParameterfv")]
        state TexParameter: pub fn tex_parameter(target: TextureTarget, name: TexParam, #[into] value: Params)
            => glTexParameterfv(target, name, value);
        /// Sets how the active unit's texel joins the fragment's colour.
        #[doc(alias = "glTexEnvi", alias = "glTexEnvf", alias = "glTexEnvfv")]
        state TexEnv: pub fn tex_env(name: TexEnvParam, #[into] value: Params)
            => glTexEnvfv(tex_env_target(name), name, value);
        /// Sets how the active unit generates a coordinate.
        #[doc(alias = "glTexGeni", alias = "glTexGenfv")]
        state TexGen: pub fn tex_gen(coord: TexCoordName, name: TexGenParam, #[into] value: Params)
            => glTexGenfv(coord, name, value);
        /// Gives a level of the bound 1D texture its image.
        #[doc(alias = "glTexImage1D")]
        state TexImage1D: pub fn tex_image_1d(
            #[into] target: ImageTarget, level: i32, internal: InternalFormat, image: Pixels<'a>
        ) => glTexImage1D(
            target, level, internal, image.layout.size[0], image.border, image.layout.format, image.layout.kind, image
        );
        /// Gives a level of the bound 2D texture, or of a cube map's face, its image.
        #[doc(alias = "glTexImage2D")]
        state TexImage2D: pub fn tex_image_2d(
            #[into] target: ImageTarget, level: i32, internal: InternalFormat, image: Pixels<'a>
        ) => glTexImage2D(
            target, level, internal, image.layout.size[0], image.layout.size[1], image.border,
            image.layout.format, image.layout.kind, image
        );
        /// Gives a level of the bound 3D texture its image.
        #[doc(alias = "glTexImage3D")]
        state TexImage3D: pub fn tex_image_3d(
            #[into] target: ImageTarget, level: i32, internal: InternalFormat, image: Pixels<'a>
        ) => glTexImage3D(
            target, level, internal, image.layout.size[0], image.layout.size[1], image.layout.size[2],
            image.border, image.layout.format, image.layout.kind, image
        );
        /// Replaces a part of a 1D texture's image.
        #[doc(alias = "glTexSubImage1D")]
        state TexSubImage1D: pub fn tex_sub_image_1d(#[into] target: ImageTarget, level: i32, x: i32, image: Pixels<'a>)
            => glTexSubImage1D(target, level, x, image.layout.size[0], image.layout.format, image.layout.kind, image);
        /// Replaces a part of a 2D image.
        #[doc(alias = "glTexSubImage2D")]
        state TexSubImage2D: pub fn tex_sub_image_2d(
            #[into] target: ImageTarget, level: i32, at: [i32; 2], image: Pixels<'a>
        ) => glTexSubImage2D(
            target, level, at[0], at[1], image.layout.size[0], image.layout.size[1],
            image.layout.format, image.layout.kind, image
        );
        /// Replaces a part of a 3D texture's image.
        #[doc(alias = "glTexSubImage3D")]
        state TexSubImage3D: pub fn tex_sub_image_3d(
            #[into] target: ImageTarget, level: i32, at: [i32; 3], image: Pixels<'a>
        ) => glTexSubImage3D(
            target, level, at[0], at[1], at[2], image.layout.size[0], image.layout.size[1], image.layout.size[2],
            image.layout.format, image.layout.kind, image
        );
        /// Gives a 1D texture an image from a row of the framebuffer.
        #[doc(alias = "glCopyTexImage1D")]
        state CopyTexImage1D: pub fn copy_tex_image_1d(
            #[into] target: ImageTarget, level: i32, internal: InternalFormat, from: [i32; 2], width: i32, border: i32
        ) => glCopyTexImage1D(target, level, internal, from[0], from[1], width, border);
        /// Gives a texture an image from a rectangle of the framebuffer.
        #[doc(alias = "glCopyTexImage2D")]
        state CopyTexImage2D: pub fn copy_tex_image_2d(
            #[into] target: ImageTarget, level: i32, internal: InternalFormat, from: [i32; 2], size: [i32; 2], border: i32
        ) => glCopyTexImage2D(target, level, internal, from[0], from[1], size[0], size[1], border);
        /// Replaces a part of a 1D texture's image from the framebuffer.
        #[doc(alias = "glCopyTexSubImage1D")]
        state CopyTexSubImage1D: pub fn copy_tex_sub_image_1d(
            #[into] target: ImageTarget, level: i32, x: i32, from: [i32; 2], width: i32
        ) => glCopyTexSubImage1D(target, level, x, from[0], from[1], width);
        /// Replaces a part of a 2D image from the framebuffer.
        #[doc(alias = "glCopyTexSubImage2D")]
        state CopyTexSubImage2D: pub fn copy_tex_sub_image_2d(
            #[into] target: ImageTarget, level: i32, at: [i32; 2], from: [i32; 2], size: [i32; 2]
        ) => glCopyTexSubImage2D(target, level, at[0], at[1], from[0], from[1], size[0], size[1]);
        /// Replaces a part of one slice of a 3D texture from the framebuffer.
        #[doc(alias = "glCopyTexSubImage3D")]
        state CopyTexSubImage3D: pub fn copy_tex_sub_image_3d(
            #[into] target: ImageTarget, level: i32, at: [i32; 3], from: [i32; 2], size: [i32; 2]
        ) => glCopyTexSubImage3D(target, level, at[0], at[1], at[2], from[0], from[1], size[0], size[1]);

        /// Derives the smaller levels of the bound texture from its base level.
        #[doc(alias = "glGenerateMipmap")]
        object GenerateMipmap: pub fn generate_mipmap(target: TextureTarget) => glGenerateMipmap(target);

        // Framebuffer objects

        /// Draws to a framebuffer object, reads from it, or both, and creates it if the name is new. 0 is
        /// the window.
        #[doc(alias = "glBindFramebuffer")]
        object BindFramebuffer: pub fn bind_framebuffer(target: FramebufferTarget, name: u32)
            => glBindFramebuffer(target, name);
        /// Deletes framebuffer objects, but not their images. The window takes the place of one that is bound.
        #[doc(alias = "glDeleteFramebuffers")]
        object DeleteFramebuffers: pub fn delete_framebuffers(#[into] names: Data<'a, u32>)
            => glDeleteFramebuffers(names.len() as i32, names);
        /// Attaches a level of a 1D texture to the bound framebuffer. Here and below, 0 detaches.
        #[doc(alias = "glFramebufferTexture1D")]
        object FramebufferTexture1D: pub fn framebuffer_texture_1d(
            target: FramebufferTarget, attachment: Attachment, #[into] image: ImageTarget, texture: u32, level: i32
        ) => glFramebufferTexture1D(target, attachment, image, texture, level);
        /// Attaches a level of a 2D or rectangle texture, or of a cube map's face.
        #[doc(alias = "glFramebufferTexture2D")]
        object FramebufferTexture2D: pub fn framebuffer_texture_2d(
            target: FramebufferTarget, attachment: Attachment, #[into] image: ImageTarget, texture: u32, level: i32
        ) => glFramebufferTexture2D(target, attachment, image, texture, level);
        /// Attaches one slice of a level of a 3D texture.
        #[doc(alias = "glFramebufferTexture3D", alias = "glFramebufferTextureLayer")]
        object FramebufferTexture3D: pub fn framebuffer_texture_3d(
            target: FramebufferTarget, attachment: Attachment, #[into] image: ImageTarget, texture: u32, level: i32,
            slice: i32
        ) => glFramebufferTexture3D(target, attachment, image, texture, level, slice);
        /// Attaches a renderbuffer.
        #[doc(alias = "glFramebufferRenderbuffer")]
        object FramebufferRenderbuffer: pub fn framebuffer_renderbuffer(
            target: FramebufferTarget, attachment: Attachment, renderbuffer: u32
        ) => glFramebufferRenderbuffer(target, attachment, RenderbufferTarget::Renderbuffer, renderbuffer);
        /// Makes a renderbuffer current, and creates it if the name is new. It is an image that can be drawn
        /// to and multisampled, but not used as a texture.
        #[doc(alias = "glBindRenderbuffer")]
        object BindRenderbuffer: pub fn bind_renderbuffer(name: u32)
            => glBindRenderbuffer(RenderbufferTarget::Renderbuffer, name);
        /// Deletes renderbuffers, and detaches them from the bound framebuffers.
        #[doc(alias = "glDeleteRenderbuffers")]
        object DeleteRenderbuffers: pub fn delete_renderbuffers(#[into] names: Data<'a, u32>)
            => glDeleteRenderbuffers(names.len() as i32, names);
        /// Gives the bound renderbuffer a new image, with one sample a pixel.
        #[doc(alias = "glRenderbufferStorage")]
        object RenderbufferStorage: pub fn renderbuffer_storage(internal: InternalFormat, size: [i32; 2])
            => glRenderbufferStorage(RenderbufferTarget::Renderbuffer, internal, size[0], size[1]);
        /// Gives it one with at least `samples` a pixel. It can be read only after `blit_framebuffer`.
        #[doc(alias = "glRenderbufferStorageMultisample")]
        object RenderbufferStorageMultisample: pub fn renderbuffer_storage_multisample(
            samples: i32, internal: InternalFormat, size: [i32; 2]
        ) => glRenderbufferStorageMultisample(RenderbufferTarget::Renderbuffer, samples, internal, size[0], size[1]);
        /// Copies from the framebuffer that is read to the one that is drawn to, within the scissor. Each
        /// rectangle is two opposite corners, `[x0, y0, x1, y1]`, so the copy can be stretched and mirrored.
        #[doc(alias = "glBlitFramebuffer")]
        state BlitFramebuffer: pub fn blit_framebuffer(from: [i32; 4], to: [i32; 4], mask: ClearMask, filter: Filter)
            => glBlitFramebuffer(from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3], mask, filter);

        // Pixel rectangles

        /// Says how images lie in the program's memory.
        #[doc(alias = "glPixelStorei")]
        object PixelStore: pub fn pixel_store(name: PixelStoreParam, value: i32) => glPixelStorei(name, value);
        /// Sets a scale, a bias or a switch for pixels on their way in or out.
        #[doc(alias = "glPixelTransferf")]
        state PixelTransfer: pub fn pixel_transfer(name: PixelTransferParam, value: f32)
            => glPixelTransferf(name, value);
        /// Fills a look-up table for pixels on their way in or out.
        #[doc(alias = "glPixelMapfv")]
        state PixelMap: pub fn pixel_map(map: PixelMap, #[into] values: Data<'a, f32>)
            => glPixelMapfv(map, values.len() as i32, values);
        /// Sets how many screen pixels one pixel of `draw_pixels` and `copy_pixels` covers.
        #[doc(alias = "glPixelZoom")]
        state PixelZoom: pub fn pixel_zoom(x: f32, y: f32) => glPixelZoom(x, y);
        /// Places bitmaps and images where a vertex at `at` would land, with the colour it would get.
        #[doc(alias = "glRasterPos2f", alias = "glRasterPos3f")]
        state RasterPos: pub fn raster_pos(#[into] at: Coords) => glRasterPos4f(at.0.x, at.0.y, at.0.z, at.0.w);
        /// Places bitmaps and images in window coordinates.
        #[doc(alias = "glWindowPos2i", alias = "glWindowPos3f")]
        state WindowPos: pub fn window_pos(#[into] at: Coords) => glWindowPos3f(at.0.x, at.0.y, at.0.z);
        /// Draws the set bits of a [bitmap](Pixels::bitmap) with its `origin` on the raster position, and
        /// then moves that position by `advance`.
        #[doc(alias = "glBitmap")]
        state Bitmap: pub fn bitmap(bits: Pixels<'a>, #[into] origin: Vec2, #[into] advance: Vec2)
            => glBitmap(bits.layout.size[0], bits.layout.size[1], origin.x, origin.y, advance.x, advance.y, bits);
        /// Draws an image with its lower left corner on the raster position.
        #[doc(alias = "glDrawPixels")]
        state DrawPixels: pub fn draw_pixels(image: Pixels<'a>)
            => glDrawPixels(image.layout.size[0], image.layout.size[1], image.layout.format, image.layout.kind, image);
        /// Draws a rectangle of the framebuffer again, at the raster position.
        #[doc(alias = "glCopyPixels")]
        state CopyPixels: pub fn copy_pixels(from: [i32; 2], size: [i32; 2], kind: CopyKind)
            => glCopyPixels(from[0], from[1], size[0], size[1], kind);

        // Evaluators

        /// Gives a target a Bézier curve. `u` is `(u1, u2, stride, order)`, and `points` are numbers or vectors.
        #[doc(alias = "glMap1f")]
        state Map1: pub fn map_1(target: Map1, #[into] u: MapAxis, #[into] points: Data<'a, f32>)
            => glMap1f(target, u.from, u.to, u.stride, u.order, points);
        /// Gives a target a Bézier patch. `u` and `v` are each `(from, to, stride, order)`.
        #[doc(alias = "glMap2f")]
        state Map2: pub fn map_2(target: Map2, #[into] u: MapAxis, #[into] v: MapAxis, #[into] points: Data<'a, f32>)
            => glMap2f(target, u.from, u.to, u.stride, u.order, v.from, v.to, v.stride, v.order, points);
        /// Adds the vertex that the enabled curves give at `u`. The current values stay as they are.
        #[doc(alias = "glEvalCoord1f")]
        vertex EvalCoord1: pub fn eval_coord_1(u: f32) => glEvalCoord1f(u);
        /// Adds the vertex that the enabled patches give at (u, v). The current values stay as they are.
        #[doc(alias = "glEvalCoord2f")]
        vertex EvalCoord2: pub fn eval_coord_2(#[into] at: Vec2) => glEvalCoord2f(at.x, at.y);
        /// Divides the way from `u1` to `u2` into `un` steps, for curves.
        #[doc(alias = "glMapGrid1f")]
        state MapGrid1: pub fn map_grid_1(un: i32, u1: f32, u2: f32) => glMapGrid1f(un, u1, u2);
        /// Divides a rectangle of parameters into `un` × `vn` cells, for patches.
        #[doc(alias = "glMapGrid2f")]
        state MapGrid2: pub fn map_grid_2(un: i32, u1: f32, u2: f32, vn: i32, v1: f32, v2: f32)
            => glMapGrid2f(un, u1, u2, vn, v1, v2);
        /// Adds the vertex at one node of the curves' grid.
        #[doc(alias = "glEvalPoint1")]
        vertex EvalPoint1: pub fn eval_point_1(i: i32) => glEvalPoint1(i);
        /// Adds the vertex at one node of the patches' grid.
        #[doc(alias = "glEvalPoint2")]
        vertex EvalPoint2: pub fn eval_point_2(i: i32, j: i32) => glEvalPoint2(i, j);
        /// Draws the curves' grid from node `i1` to node `i2`, as points or as a line.
        #[doc(alias = "glEvalMesh1")]
        state EvalMesh1: pub fn eval_mesh_1(mode: PolygonMode, i1: i32, i2: i32) => glEvalMesh1(mode, i1, i2);
        /// Draws a rectangle of the patches' grid. Its quads run clockwise, seen from the side of ∂/∂u × ∂/∂v.
        #[doc(alias = "glEvalMesh2")]
        state EvalMesh2: pub fn eval_mesh_2(mode: PolygonMode, i1: i32, i2: i32, j1: i32, j2: i32)
            => glEvalMesh2(mode, i1, i2, j1, j2);

        // Display lists

        /// Starts to record calls into the list with this name.
        #[doc(alias = "glNewList")]
        object NewList: pub fn new_list(name: u32, mode: ListMode) => glNewList(name, mode);
        /// Ends the recording, and replaces what the list held before.
        #[doc(alias = "glEndList")]
        object EndList: pub fn end_list() => glEndList();
        /// Runs a list. A name without a list does nothing.
        #[doc(alias = "glCallList")]
        vertex CallList: pub fn call_list(name: u32) => glCallList(name);
        /// Runs several lists, with the list base added to each name.
        #[doc(alias = "glCallLists")]
        vertex CallLists: pub fn call_lists(#[into] names: Data<'a, u32>)
            => glCallLists(names.len() as i32, DataType::UnsignedInt, names);
        /// Sets what `call_lists` adds to each name.
        #[doc(alias = "glListBase")]
        state ListBase: pub fn list_base(base: u32) => glListBase(base);
        /// Deletes `count` lists with consecutive names.
        #[doc(alias = "glDeleteLists")]
        object DeleteLists: pub fn delete_lists(first: u32, count: i32) => glDeleteLists(first, count);

        // Vertex arrays and buffers

        /// Makes array draws read this array.
        #[doc(alias = "glEnableClientState")]
        client EnableClientState: pub fn enable_client_state(array: ClientArray) => glEnableClientState(array);
        /// Makes array draws use the current value instead of this array.
        #[doc(alias = "glDisableClientState")]
        client DisableClientState: pub fn disable_client_state(array: ClientArray) => glDisableClientState(array);
        /// Chooses the unit whose texture coordinate array is meant.
        #[doc(alias = "glClientActiveTexture")]
        client ClientActiveTexture: pub fn client_active_texture(unit: TextureUnit) => glClientActiveTexture(unit);
        /// Sets the array of positions: `size` numbers each, `stride` bytes apart, or packed if that is 0.
        #[doc(alias = "glVertexPointer")]
        client VertexPointer: pub fn vertex_pointer(size: i32, kind: DataType, stride: i32, #[into] data: ArrayData)
            => glVertexPointer(size, kind, stride, data);
        /// Sets the array of normals.
        #[doc(alias = "glNormalPointer")]
        client NormalPointer: pub fn normal_pointer(kind: DataType, stride: i32, #[into] data: ArrayData)
            => glNormalPointer(kind, stride, data);
        /// Sets the array of colours.
        #[doc(alias = "glColorPointer")]
        client ColorPointer: pub fn color_pointer(size: i32, kind: DataType, stride: i32, #[into] data: ArrayData)
            => glColorPointer(size, kind, stride, data);
        /// Sets the array of secondary colours.
        #[doc(alias = "glSecondaryColorPointer")]
        client SecondaryColorPointer: pub fn secondary_color_pointer(
            size: i32, kind: DataType, stride: i32, #[into] data: ArrayData
        ) => glSecondaryColorPointer(size, kind, stride, data);
        /// Sets the array of texture coordinates of the client's active unit.
        #[doc(alias = "glTexCoordPointer")]
        client TexCoordPointer: pub fn tex_coord_pointer(size: i32, kind: DataType, stride: i32, #[into] data: ArrayData)
            => glTexCoordPointer(size, kind, stride, data);
        /// Sets the array of fog coordinates.
        #[doc(alias = "glFogCoordPointer")]
        client FogCoordPointer: pub fn fog_coord_pointer(kind: DataType, stride: i32, #[into] data: ArrayData)
            => glFogCoordPointer(kind, stride, data);
        /// Sets the array of colour indices.
        #[doc(alias = "glIndexPointer")]
        client IndexPointer: pub fn index_pointer(kind: DataType, stride: i32, #[into] data: ArrayData)
            => glIndexPointer(kind, stride, data);
        /// Sets the array of edge flags, one byte each.
        #[doc(alias = "glEdgeFlagPointer")]
        client EdgeFlagPointer: pub fn edge_flag_pointer(stride: i32, #[into] data: ArrayData)
            => glEdgeFlagPointer(stride, data);
        /// Sets and enables the arrays that `format` names, and disables the others.
        #[doc(alias = "glInterleavedArrays")]
        client InterleavedArrays: pub fn interleaved_arrays(format: InterleavedFormat, stride: i32, #[into] data: ArrayData)
            => glInterleavedArrays(format, stride, data);
        /// Adds one vertex from the enabled arrays, between `begin` and `end`.
        #[doc(alias = "glArrayElement")]
        vertex ArrayElement: pub fn array_element(index: i32) => glArrayElement(index);
        /// Draws `count` consecutive vertices from the enabled arrays.
        #[doc(alias = "glDrawArrays", alias = "glMultiDrawArrays")]
        state DrawArrays: pub fn draw_arrays(mode: Primitive, first: i32, count: i32) => glDrawArrays(mode, first, count);
        /// Draws the vertices that `indices` name from the enabled arrays.
        #[doc(alias = "glDrawElements", alias = "glDrawRangeElements", alias = "glMultiDrawElements")]
        state DrawElements: pub fn draw_elements(mode: Primitive, #[into] indices: Indices<'a>)
            => glDrawElements(mode, indices.count, indices.kind, indices);
        /// Makes a buffer object current, and creates it if the name is new. 0 means none.
        #[doc(alias = "glBindBuffer")]
        object BindBuffer: pub fn bind_buffer(target: BufferTarget, name: u32) => glBindBuffer(target, name);
        /// Gives the bound buffer new contents. [`bytemuck::cast_slice`] makes bytes of numbers.
        #[doc(alias = "glBufferData")]
        object BufferData: pub fn buffer_data(target: BufferTarget, #[into] bytes: Data<'a, u8>, usage: BufferUsage)
            => glBufferData(target, bytes.len(), bytes, usage);
        /// Gives the bound buffer `size` bytes whose values are undefined: `glBufferData` without data.
        #[doc(alias = "glBufferData")]
        object ReserveBuffer: pub fn reserve_buffer(target: BufferTarget, size: usize, usage: BufferUsage)
            => glBufferData(target, size, Null, usage);
        /// Replaces a part of the bound buffer.
        #[doc(alias = "glBufferSubData")]
        object BufferSubData: pub fn buffer_sub_data(target: BufferTarget, offset: usize, #[into] bytes: Data<'a, u8>)
            => glBufferSubData(target, offset, bytes.len(), bytes);
        /// Deletes buffer objects.
        #[doc(alias = "glDeleteBuffers")]
        object DeleteBuffers: pub fn delete_buffers(#[into] names: Data<'a, u32>)
            => glDeleteBuffers(names.len() as i32, names);

        // Shaders and programs

        object CreateShader: pub(crate) fn add_shader(stage: ShaderStage, name: u32) => glCreateShader(stage);
        object ShaderSource: pub(crate) fn set_shader_source(
            shader: u32, #[into] text: Data<'a, u8>, #[into] lengths: Data<'a, usize>
        ) => glShaderSource(shader, 1, OneString(&text), Null);
        /// Checks a shader's text. [`Gl::get_shader`] tells the outcome.
        #[doc(alias = "glCompileShader")]
        object CompileShader: pub fn compile_shader(shader: u32) => glCompileShader(shader);
        /// Deletes a shader, as soon as it is attached to no program.
        #[doc(alias = "glDeleteShader")]
        object DeleteShader: pub fn delete_shader(shader: u32) => glDeleteShader(shader);
        object CreateProgram: pub(crate) fn add_program(name: u32) => glCreateProgram();
        /// Adds a shader to a program. A stage may have several, and one that has none stays fixed function.
        #[doc(alias = "glAttachShader")]
        object AttachShader: pub fn attach_shader(program: u32, shader: u32) => glAttachShader(program, shader);
        /// Takes a shader out of a program.
        #[doc(alias = "glDetachShader")]
        object DetachShader: pub fn detach_shader(program: u32, shader: u32) => glDetachShader(program, shader);
        /// Chooses the generic attribute that a name stands for, from the next link on.
        #[doc(alias = "glBindAttribLocation")]
        object BindAttribLocation: pub fn bind_attrib_location(program: u32, index: u32, #[into] name: Data<'a, u8>)
            => glBindAttribLocation(program, index, Quoted(&name));
        /// Joins a program's compiled shaders, and resets its uniforms. [`Gl::get_program`] tells the outcome.
        #[doc(alias = "glLinkProgram")]
        object LinkProgram: pub fn link_program(program: u32) => glLinkProgram(program);
        /// Checks whether a program can draw with its uniforms as they are.
        #[doc(alias = "glValidateProgram")]
        object ValidateProgram: pub fn validate_program(program: u32) => glValidateProgram(program);
        /// Draws with a linked program from now on, or with fixed function if that is 0.
        #[doc(alias = "glUseProgram")]
        state UseProgram: pub fn use_program(program: u32) => glUseProgram(program);
        /// Deletes a program, as soon as no context uses it.
        #[doc(alias = "glDeleteProgram")]
        object DeleteProgram: pub fn delete_program(program: u32) => glDeleteProgram(program);
        object FoundUniform: pub(crate) fn found_uniform(program: u32, #[into] name: Data<'a, u8>, location: i32)
            => glGetUniformLocation(program, Quoted(&name));
        /// Sets a uniform of the program in use. The location -1 is ignored.
        #[doc(alias = "glUniform", alias = "glUniform1i", alias = "glUniform3f", alias = "glUniformMatrix4fv")]
        state Uniform: pub fn uniform(location: i32, #[into] value: UniformValue<'a>) => glUniform(location, value);
        /// Sets a generic attribute for the vertices that follow. Attribute 0 is the position, and adds a vertex.
        #[doc(alias = "glVertexAttrib", alias = "glVertexAttrib3f")]
        vertex VertexAttrib: pub fn vertex_attrib(index: u32, #[into] value: Coords)
            => glVertexAttrib4f(index, value.0.x, value.0.y, value.0.z, value.0.w);
        /// Sets the array of a generic attribute. If `normalized`, the range of an integer stands for 0 or -1 to 1.
        #[doc(alias = "glVertexAttribPointer")]
        client VertexAttribPointer: pub fn vertex_attrib_pointer(
            index: u32, size: i32, kind: DataType, normalized: bool, stride: i32, #[into] data: ArrayData
        ) => glVertexAttribPointer(index, size, kind, normalized, stride, data);
        /// Has draws read a generic attribute from its array.
        #[doc(alias = "glEnableVertexAttribArray")]
        client EnableVertexAttribArray: pub fn enable_vertex_attrib_array(index: u32) => glEnableVertexAttribArray(index);
        /// Has draws take a generic attribute's current value.
        #[doc(alias = "glDisableVertexAttribArray")]
        client DisableVertexAttribArray: pub fn disable_vertex_attrib_array(index: u32)
            => glDisableVertexAttribArray(index);

        // Selection, feedback and occlusion queries

        /// Makes room for `size` numbers of hit records. [`Gl::hits`] reads them.
        #[doc(alias = "glSelectBuffer")]
        object SelectBuffer: pub fn select_buffer(size: i32) => glSelectBuffer(size, Scratch(size));
        /// Makes room for `size` numbers of feedback. [`Gl::feedback`] reads them.
        #[doc(alias = "glFeedbackBuffer")]
        object FeedbackBuffer: pub fn feedback_buffer(size: i32, kind: FeedbackType)
            => glFeedbackBuffer(size, kind, Scratch(size));
        object RenderMode: pub(crate) fn set_render_mode(mode: RenderMode) => glRenderMode(mode);
        /// Empties the name stack.
        #[doc(alias = "glInitNames")]
        state InitNames: pub fn init_names() => glInitNames();
        /// Adds a name to those that hits are reported under.
        #[doc(alias = "glPushName")]
        state PushName: pub fn push_name(name: u32) => glPushName(name);
        /// Removes the name added last.
        #[doc(alias = "glPopName")]
        state PopName: pub fn pop_name() => glPopName();
        /// Replaces the name added last.
        #[doc(alias = "glLoadName")]
        state LoadName: pub fn load_name(name: u32) => glLoadName(name);
        /// Puts a marker into the feedback.
        #[doc(alias = "glPassThrough")]
        state PassThrough: pub fn pass_through(token: f32) => glPassThrough(token);
        /// Starts to count the samples that pass the depth test.
        #[doc(alias = "glBeginQuery")]
        state BeginQuery: pub fn begin_query(target: QueryTarget, name: u32) => glBeginQuery(target, name);
        /// Stops counting.
        #[doc(alias = "glEndQuery")]
        state EndQuery: pub fn end_query(target: QueryTarget) => glEndQuery(target);
        /// Deletes query objects.
        #[doc(alias = "glDeleteQueries")]
        object DeleteQueries: pub fn delete_queries(#[into] names: Data<'a, u32>)
            => glDeleteQueries(names.len() as i32, names);
    }};
}

pub(crate) use with_calls;
