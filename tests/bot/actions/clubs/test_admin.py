"""Nobody but an admin can come by what the admins' actions take."""

import pytest

from bot.actions.clubs.admin import Admin
from bot.domain.refusals import Cause, Refusal


@pytest.mark.parametrize(("answer", "cause"), [(False, Cause.ADMINS_ONLY), (None, Cause.ADMIN_UNKNOWN)])
def test_whoever_telegram_has_not_confirmed_is_refused(answer, cause):
    with pytest.raises(Refusal) as refused:
        Admin(tx=None, is_confirmed=answer)
    assert refused.value.cause is cause
