damaged: "{path}：已损坏，或不是 DICOM、PNG、JPEG 图像。请重新导出。"
too_large: "{path}：超过 {limit:,} 像素。请以较小的尺寸导出。"
pixel_shape: "{path}：像素的宽高比不合理。请重新导出。"
burned_in: "{path}：文件注明图像中烧录有文字，可能暴露患者身份。请导出不带标注的图像。"
no_image: "{path}：这个 DICOM 文件不含图像，请移除。"
raw_data: "{path}：这是探测器的原始数据（FOR PROCESSING），并非放射科医生所见的图像。请导出 FOR PRESENTATION 图像。"
compression: "{path}：压缩格式为 {syntax}，无法读取。请导出未压缩的图像；若为 JPEG，可在 oncobench 的文件夹中运行：pip install \".[jpeg-dicom]\""
record_too_long: 病历有 {lines} 行，而一张截图最多容纳 {limit} 行。请缩短。
no_font: 本机没有含 {characters} 的字体，无法把病历做成截图。请安装相应字体，如中文可用 Noto Sans CJK。
