"""What Kept says about its own running: limits, and the owner's /status."""

from datetime import tzinfo

from core.model.status import Lateness, ServiceState, Status

_SERVICES = {
    "receiving": "Telegram 收消息",
    "sending": "发消息",
    "transcribe": "语音转文字",
    "download": "下载文件",
    "import": "导入文件",
    "export": "导出文件",
    "embed": "语义搜索",
    "backup": "每日备份",
    "shops": "地图",
    "model": "语言模型",
}


def flood(burst: int, per_minute: int) -> str:
    return (
        f"消息有点多。连发超过 {burst} 条后，我每分钟处理 {per_minute} 条；都收到了，会按顺序来，不用重发。"
    )


def status(figures: Status, zone: tzinfo) -> str:
    queues = figures.queues
    lines = [
        "运行状态",
        f"用户 {figures.users} 位，数据库 {figures.database_bytes / 2**20:.1f} MB",
        f"排队：待处理 {queues.inbox}，待发送 {queues.outbox}，后台任务 {queues.jobs}",
        f"已定提醒 {queues.armed} 个" + (f"，其中 {queues.overdue} 个到点还没发 ⚠️" if queues.overdue else ""),
        _lateness(figures.lateness),
    ]
    if queues.set_aside:
        lines.append(f"有 {queues.set_aside} 条消息没处理成，原因见日志 ⚠️")
    lines += [_service(one, zone) for one in figures.services if one.fault or one.name in _SERVICES]
    return "\n".join(lines)


def _lateness(late: Lateness) -> str:
    if not late.count:
        return "近 24 小时没有发出提醒"
    mean, worst = _span(late.mean_seconds), _span(late.worst_seconds)
    return f"近 24 小时发出提醒 {late.count} 个，平均延迟 {mean}，最长 {worst}"


def _span(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f} 秒"
    return f"{seconds / 60:.0f} 分钟" if seconds < 3600 else f"{seconds / 3600:.1f} 小时"


def _service(service: ServiceState, zone: tzinfo) -> str:
    name = _SERVICES.get(service.name, service.name)
    if not service.fault:
        return f"{name}：正常"
    since = service.since.astimezone(zone)
    return f"{name}：{since.month}月{since.day}日 {since:%H:%M} 起出错（{service.fault}）⚠️"
