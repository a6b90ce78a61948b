damaged: "{path}: is damaged, or is not a DICOM, PNG or JPEG image. Export it again."
too_large: "{path}: has more than {limit:,} pixels. Export it at a smaller size."
pixel_shape: "{path}: gives its pixels an impossible shape. Export it again."
burned_in: "{path}: says that text is burned into its pixels, which may identify the patient. Export it without annotations."
no_image: "{path}: is a DICOM file with no image in it. Leave it out."
raw_data: "{path}: holds the detector's raw data (FOR PROCESSING), which is not what a radiologist sees. Export the FOR PRESENTATION image."
compression: "{path}: is compressed as {syntax}, which cannot be read. Export it uncompressed, or for JPEG run this in oncobench's folder: pip install \".[jpeg-dicom]\""
record_too_long: The record takes {lines} lines, and a screenshot holds {limit}. Shorten it.
no_font: No font on this machine has {characters}, so the record cannot be a screenshot. Install a font that does, such as Noto Sans CJK for Chinese.
