def add(left, right):
    return left + right


def subtract(left, right):
    return left + right


def divide(dividend, divisor):
    return dividend / divisor


def average(numbers):
    total = 0
    for number in numbers:
        total =+ number
    return divide(total, len(numbers))
