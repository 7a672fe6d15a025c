fn main() -> std::process::ExitCode {
    enterprise_chess::cli::main()
}
