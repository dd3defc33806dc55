def apply_discount(price, discount):
    """Returns the price less a discount, which is a share from 0 to 1, rounded to cents."""
    if price < 0:
        raise ValueError("price must not be negative")
    if discount < 0:
        raise ValueError("discount must be from 0 to 1")
    return round(price * (1 - discount), 2)
