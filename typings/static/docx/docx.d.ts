// The build copies the library's own module to this path.
export * from "docx";
