# Loaded into every Ruby process that the test command starts. When a runner's class appears, it has it write a report.
# It requires no library: loading one before Bundler does could settle on another version than the project's.

if File.directory?(File.expand_path('../coverage/ruby', __dir__))
  # Unlike this file, it is loaded into what the tests start too.
  ENV['RUBYOPT'] = "#{ENV['RUBYOPT']} -rsignoff_coverage"
  require 'signoff_coverage'
end

module SignoffHooks
  list = File.join(__dir__, 'chosen')
  # The only test files to run, or nil for all.
  CHOSEN = File.exist?(list) ? File.read(list).split("\0") : nil

  # The JSON lines that one run writes as it goes.
  class Report
    def initialize(runner)
      name = "#{runner}.#{Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)}-#{Process.pid}"
      # Opened now, as tests may replace File.
      @file = File.open(File.expand_path("../reports/#{name}", __dir__), 'ab')
      @file.sync = true
      @pid = Process.pid
      # What a test starts is its own business, and runs as it would without us.
      ENV['SIGNOFF_IN_RUNNER'] = '1'
      ENV['RUBYOPT'] = ENV['RUBYOPT'].to_s.sub('-rsignoff_hooks', '').strip
    end

    def write(event, fields = {})
      return unless Process.pid == @pid

      pairs = fields.merge(event: event).compact.map { |key, value| "\"#{key}\":#{json(value)}" }
      @file.write("{#{pairs.join(',')}}\n")
    end

    private

    def json(value)
      return 'true' if value == true

      text = value.to_s.encode('UTF-8', invalid: :replace, undef: :replace).scrub
      "\"#{text.gsub(/["\\\x00-\x1f]/) { |character| format('\u%04x', character.ord) }}\""
    end
  end

  # The first object of its kind to ask gets a report. Later ones belong to tests of the runner's own plugins.
  def self.report_for(runner)
    ENV['SIGNOFF_IN_RUNNER'] ? nil : Report.new(runner)
  end

  def self.explain(error)
    ["#{error.class}: #{error.message}", *error.backtrace&.first(20)].join("\n")
  end

  def self.file_of(location)
    location && File.expand_path(location.first)
  end

  module RSpecReporter
    def notify(event, notification)
      signoff_record(event, notification) if signoff_report
      super
    end

    def notify_non_example_exception(error, context)
      signoff_report&.write('failed', name: context.lines.first.strip, broken: true, message: SignoffHooks.explain(error))
      super
    end

    private

    def signoff_report
      @signoff_report ||= SignoffHooks.report_for('rspec')
    end

    def signoff_record(event, notification)
      case event
      when :example_started then signoff_example('start', notification.example)
      when :example_passed then signoff_example('passed', notification.example)
      when :example_pending then signoff_example('skipped', notification.example)
      when :example_failed then signoff_example('failed', notification.example)
      # RSpec closes its report even when an example calls exit.
      when :close then signoff_report.write('end') unless @signoff_last_event == 'start'
      end
    end

    # An example without a description gets one from its matcher or its line, neither of which lasts.
    def signoff_example(event, example)
      @signoff_last_event = event
      groups = example.example_group.parent_groups.reverse.map(&:description)
      own = example.metadata[:description_args].first || 'unnamed'
      file = File.expand_path(example.metadata[:rerun_file_path] || example.file_path)
      message = event == 'failed' ? SignoffHooks.explain(example.exception) : nil
      signoff_report.write(event, file: file, name: [*groups, own].join(' > '), message: message)
    end
  end

  module RSpecConfiguration
    def files_to_run
      CHOSEN ? super.select { |file| CHOSEN.include?(File.expand_path(file)) } : super
    end
  end

  module MinitestReporter
    def start
      @signoff_report ||= SignoffHooks.report_for('minitest')
      super
    end

    def record(result)
      signoff_record(result) if @signoff_report
      super
    end

    def report
      @signoff_report&.write('end')
      super
    end

    private

    # A spec's method is numbered by its place in the file, as in test_0001_adds.
    def signoff_record(result)
      name = "#{result.respond_to?(:klass) ? result.klass : result.class}::#{result.name.sub(/\Atest_\d{4}_/, '')}"
      file = SignoffHooks.file_of(result.source_location) if result.respond_to?(:source_location)
      return @signoff_report.write('skipped', file: file, name: name) if result.skipped?
      return @signoff_report.write('passed', file: file, name: name) if result.passed?

      @signoff_report.write('failed', file: file, name: name, message: result.to_s)
    end
  end

  module TestUnitMediator
    def run
      report = SignoffHooks.report_for('minitest')
      return super unless report

      faults = []
      add_listener(Test::Unit::TestResult::FAULT) { |fault| faults << fault }
      add_listener(Test::Unit::TestCase::FINISHED_OBJECT) { |test| signoff_record(report, test, faults.slice!(0..-1)) }
      super.tap { report.write('end') }
    end

    private

    def signoff_record(report, test, faults)
      file = SignoffHooks.file_of(test.method(test.method_name).source_location)
      fields = { file: file, name: "#{test.class}::#{test.local_name}" }
      labels = faults.map(&:label)
      failure = faults.find { |fault| %w[Failure Error].include?(fault.label) }
      return report.write('failed', fields.merge(message: failure.long_display)) if failure

      report.write((labels & %w[Omission Pending]).empty? ? 'passed' : 'skipped', fields)
    end
  end

  PATCHES = {
    'RSpec::Core::Reporter' => RSpecReporter,
    'RSpec::Core::Configuration' => RSpecConfiguration,
    'Minitest::CompositeReporter' => MinitestReporter,
    'Test::Unit::UI::TestRunnerMediator' => TestUnitMediator
  }.freeze
  # A class may define a `name` of its own.
  NAME = Module.instance_method(:name)

  unless ENV['SIGNOFF_IN_RUNNER']
    TracePoint.trace(:end) do |trace|
      patch = PATCHES[NAME.bind(trace.self).call]
      trace.self.prepend(patch) if patch
    end
  end
end
