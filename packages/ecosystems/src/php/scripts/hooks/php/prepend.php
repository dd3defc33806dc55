<?php
// Runs before every PHP script that the test command starts. It recognises PHPUnit and has it write a report.
(static function (): void {
    $arguments = $_SERVER['argv'] ?? [];
    $isRunner = preg_match('/^((simple-)?phpunit([\d.-]*\.phar)?|pest)$/', basename($arguments[0] ?? ''));
    if (!$isRunner || getenv('SIGNOFF_IN_RUNNER') || preg_grep('/^--(version|help|list-)/', $arguments)) {
        return;
    }
    // What a test starts is its own business.
    putenv('SIGNOFF_IN_RUNNER=1');

    // The report is written at the end, so one that stays empty shows a run that was cut short.
    $report = dirname(__DIR__) . '/reports/phpunit.' . uniqid('', true);
    touch($report);

    // PHPUnit writes one report.
    foreach (array_reverse(preg_grep('/^--log-junit(=|$)/', $arguments), true) as $index => $flag) {
        array_splice($arguments, $index, $flag === '--log-junit' ? 2 : 1);
    }
    $endOfFlags = array_search('--', $arguments, true) ?: count($arguments);
    array_splice($arguments, $endOfFlags, 0, ['--log-junit', $report]);
    $_SERVER['argv'] = $GLOBALS['argv'] = $arguments;
    $_SERVER['argc'] = $GLOBALS['argc'] = count($arguments);
})();
