# Records which lines of the watched files run. It leaves Ruby's Coverage module to the project, which may use SimpleCov.
module SignoffCoverage
  FOLDER = File.expand_path('../coverage/ruby', __dir__)
  ROOT = File.join(ENV.fetch('SIGNOFF_ROOT', '/'), '')
  ENTRIES = File.readlines("#{FOLDER}/watched", chomp: true, encoding: 'UTF-8')
  WATCHED = ENTRIES.to_h { |entry| [entry.split("\t").last, true] }
  # Opened now, as tests may replace File. A forked process adds to the same file.
  RECORDS = File.open("#{FOLDER}/ran.#{Process.pid}", 'ab').tap { |file| file.sync = true }

  def self.record(what, path)
    RECORDS.write("#{what}\t#{path}\n")
  rescue IOError, SystemCallError
    nil # A test that closes every file must not fail for our sake.
  end

  def self.record_runnable(code, path)
    code.trace_points.each { |line, event| record("?#{line}", path) if event == :line }
    code.each_child { |inner| record_runnable(inner, path) }
  end

  # Only this code is slowed, and a line is written down when it first runs.
  def self.watch(code, path)
    record('loaded', path)
    record_runnable(code, path)
    seen = {}
    tracer = TracePoint.new(:line) do |line|
      record(line.lineno, path) unless seen[line.lineno]
      seen[line.lineno] = true
    end
    tracer.enable(target: code)
  rescue ArgumentError
    nil # The file has no line that runs.
  end

  TracePoint.trace(:script_compiled) do |compiled|
    code = compiled.instruction_sequence
    path = code.absolute_path unless compiled.eval_script
    if WATCHED[path]
      watch(code, path)
    elsif path&.start_with?(ROOT) && !path.include?('/gems/')
      record('other', path)
    end
  end
end
